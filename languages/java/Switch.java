package oxodriver;

/** Tells a solution with many edits in it which one is on. ../fixes.md has the protocol. */
public final class Switch {
  public static int on;

  /** Sets the switch that a line starts with, if any, and returns the rest of the line. */
  static String take(String line) {
    if (!line.startsWith("\u000e"))
      return line;
    int space = line.indexOf(' ');
    on = Integer.parseInt(line.substring(1, space));
    return line.substring(space + 1);
  }

  public static boolean see(Object value) {
    boolean isPlain = value instanceof Boolean || value instanceof Number;
    Records.report("seen", isPlain ? value.toString() : "");
    return false;
  }
}
