package oxodriver;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** What the edited copy of a game calls, so that the game can be stopped before it starts. */
public class GameHooks {
  /** A constructor whose while loops turn more often than this is taken to be playing. */
  private static final int MOST_TURNS = 10_000;

  static final String READS_INPUT = "it reads input";

  /** The reply to a line that was cut short. It is fixed at once, since a throw may be caught. */
  static String[] ending;

  private static boolean isLoading;
  private static int turns;
  private static Class<?> awaited;
  private static Object kept;

  static final class NoInput extends InputStream {
    @Override
    public int read() {
      throw stop(READS_INPUT);
    }
  }

  /** Keeps the start of what a line prints. */
  static final class Printed extends ByteArrayOutputStream {
    private static final int MOST_CHARACTERS = 500;
    private static final int MOST_BYTES = 4 * MOST_CHARACTERS;

    @Override
    public synchronized void write(int character) {
      write(new byte[] {(byte) character}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) {
      super.write(bytes, start, Math.min(length, MOST_BYTES - count));
    }

    String text() {
      String text = toString(StandardCharsets.UTF_8);
      return text.substring(0, Math.min(text.length(), MOST_CHARACTERS));
    }
  }

  /** Starts a static initialiser, or a constructor of `made`. */
  static void startLoading(Class<?> made) {
    isLoading = true;
    turns = 0;
    awaited = made;
    kept = null;
  }

  /** The object as far as it was built, or null. */
  static Object finishLoading() {
    isLoading = false;
    awaited = null;
    ending = null;
    return kept;
  }

  /** The reply for an error that may be due to how the game was loaded, and not to the game. */
  static String[] unknown(Throwable error) {
    String[] record = Records.ofError(error);
    record[2] = record[2].isEmpty() ? record[1].split(" ")[0] : record[2];
    record[1] = "Unknown";
    return record;
  }

  /** An Error gets past the `catch (Exception e)` of a loop that asks again. */
  private static Error stop(String reason) {
    Error error = new Error(reason);
    if (ending == null)
      ending = unknown(error);
    return error;
  }

  /** Each class calls this before its field initialisers, as a failed `new` gives no object. */
  public static void keep(Object made) {
    if (kept == null && made.getClass() == awaited)
      kept = made;
  }

  /** Each turn of a loop that may be endless calls this, and throws if it is true. */
  public static boolean isStuck() {
    return ending != null || (isLoading && ++turns > MOST_TURNS);
  }

  /** Comes before the making of a socket, within an expression. */
  public static boolean connect() {
    throw stop("it uses the network");
  }

  public static <T> T shown(T text) {
    System.out.println(text);
    return text;
  }

  public static void showMessageDialog(Object parent, Object message, Object... looks) {
    shown(message);
  }

  /** A game announces its winner in the question whether to play again. */
  public static int showConfirmDialog(Object parent, Object message, Object... looks) {
    shown(message);
    throw stop(READS_INPUT);
  }

  public static int showOptionDialog(Object parent, Object message, Object... looks) {
    return showConfirmDialog(parent, message);
  }

  public static void exit(int status) {
    if (ending == null)
      ending = new String[] {"exit", Integer.toString(status)};
    throw new Error("exit");
  }

  /** Thrown in the place of code that was left out. */
  public static Error lackOfALibrary() {
    return new LinkageError("it needs a library that is not installed");
  }
}
