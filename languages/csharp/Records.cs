using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using Microsoft.Win32.SafeHandles;

// Turns values and errors into records, and writes them.
static class Records {
  public const int LongestField = 1000;
  public static readonly UTF8Encoding Utf8 = new(false);
  static readonly FileStream Stream = new(new SafeFileHandle(3, false), FileAccess.Write, 0);

  public static void Report(params string[] record) => ReportUpTo(LongestField, record);

  public static void ReportUpTo(int longestField, string[] record) {
    var fields = new string[record.Length];
    for (int i = 0; i < record.Length; i++) {
      string field = record[i][..Math.Min(record[i].Length, longestField)];
      fields[i] = field.Replace('\x1e', '?').Replace('\x1f', '?');
    }
    Stream.Write(Utf8.GetBytes(string.Join('\x1f', fields) + '\x1e'));
  }

  public static string[] OfValue(object value) => value switch {
    bool truth => ["bool", truth ? "true" : "false"],
    Enum => ["member", value.ToString()],
    string or char => ["text", value.ToString()],
    int or long or short or byte or uint or ulong or ushort or sbyte => ["int", value.ToString()],
    _ => ["other", value?.ToString() ?? "null"],
  };

  public static string[] OfError(Exception error) {
    while (error is TargetInvocationException or TypeInitializationException) {
      error = error.InnerException;
    }
    string types = "";
    for (Type type = error.GetType(); type != null; type = type.BaseType) types += type.Name + " ";
    var frames = new System.Diagnostics.StackTrace(error, true).GetFrames();
    var own = frames.FirstOrDefault(frame => Path.GetFileName(frame.GetFileName()) == "OxoSolution.cs");
    return ["thrown", types, error.Message, own?.GetFileLineNumber().ToString() ?? ""];
  }
}
