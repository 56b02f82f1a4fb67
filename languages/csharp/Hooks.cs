// Compiled with a C# solution: stand-ins for the calls that would reach past one board. Unless the
// driver has set them up, they make the real call.
using System;
using System.IO;

static class OxoHook {
  // A static field would pass for state of the solution's own.
  public static int Switch => AppContext.GetData("oxo.switch") is int number ? number : 0;

  public static bool See(object value) {
    (AppContext.GetData("oxo.see") as Action<object>)?.Invoke(value);
    return false;
  }

  [System.Diagnostics.CodeAnalysis.DoesNotReturn]
  public static void Exit(int status) {
    (AppContext.GetData("oxo.exit") as Action<int>)?.Invoke(status);
    Environment.Exit(status);
  }

  public static Stream OpenStandardInput(int bufferSize = 0) =>
      AppContext.GetData("oxo.input") as Stream ?? Console.OpenStandardInput();

  public static Stream OpenStandardOutput(int bufferSize = 0) =>
      AppContext.GetData("oxo.output") as Stream ?? Console.OpenStandardOutput();
}
