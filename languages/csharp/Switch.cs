using System;

// Tells a solution with many edits in it which one is on. ../fixes.md has the protocol.
static class Switch {
  // Sets the switch that a line starts with, if any, and returns the rest of the line.
  public static string Take(string line) {
    if (!line.StartsWith('\x0e')) return line;
    int space = line.IndexOf(' ');
    AppContext.SetData("oxo.switch", int.Parse(line[1..space]));
    AppContext.SetData("oxo.see", (Action<object>)See);
    return line[(space + 1)..];
  }

  static void See(object value) {
    string[] record = Records.OfValue(value);
    Records.Report("seen", record[0] is "bool" or "int" ? record[1] : "");
  }
}
