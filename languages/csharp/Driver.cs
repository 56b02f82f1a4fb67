// Runs a C# solution. ../drivers.md has the protocol.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Loader;
using System.Text;
using Microsoft.Win32.SafeHandles;

// Keeps the start of the output. The rest goes where the limit on output is measured.
sealed class Capture : MemoryStream {
  static readonly Stream RealOut = Console.OpenStandardOutput();

  public override void Write(byte[] bytes, int start, int length) {
    int kept = Math.Min(length, Driver.LongestField - (int)Length);
    base.Write(bytes, start, kept);
    if (kept < length) RealOut.Write(bytes, start + kept, length - kept);
  }

  public override void WriteByte(byte value) => Write([value], 0, 1);
  protected override void Dispose(bool disposing) { }
}

static class Driver {
  public const int LongestField = 1000;
  const int LoadsPerProcess = 1000;
  const BindingFlags Everything = BindingFlags.Public | BindingFlags.NonPublic |
                                  BindingFlags.Static | BindingFlags.Instance;

  static readonly FileStream Records = new(new SafeFileHandle(3, false), FileAccess.Write, 0);
  static readonly UTF8Encoding Utf8 = new(false);
  static bool isProgram;
  static Capture printed;
  static string[] ending;

  static void Report(params string[] record) {
    var fields = new string[record.Length];
    for (int i = 0; i < record.Length; i++) {
      string field = record[i][..Math.Min(record[i].Length, LongestField)];
      fields[i] = field.Replace('\x1e', '?').Replace('\x1f', '?');
    }
    Records.Write(Utf8.GetBytes(string.Join('\x1f', fields) + '\x1e'));
  }

  static void End(int status) => ending ??= isProgram && status == 0
                                     ? ["output", Utf8.GetString(printed.ToArray())]
                                     : ["exit", status.ToString()];

  static void Fail(Exception error) {
    if (ending != null) return;
    while (error is TargetInvocationException or TypeInitializationException) {
      error = error.InnerException;
    }
    string types = "";
    for (Type type = error.GetType(); type != null; type = type.BaseType) types += type.Name + " ";
    var frames = new System.Diagnostics.StackTrace(error, true).GetFrames();
    int line = frames.Select(frame => frame.GetFileLineNumber()).FirstOrDefault(n => n > 0);
    ending = ["thrown", types, error.Message, line > 0 ? line.ToString() : ""];
  }

  static string[] Describe(object value) => value switch {
    bool truth => ["bool", truth ? "true" : "false"],
    Enum => ["member", value.ToString()],
    string or char => ["text", value.ToString()],
    int or long or short or byte => ["int", value.ToString()],
    _ => ["other", value?.ToString() ?? "null"],
  };

  static T[,] Rectangle<T>(T[][] rows) {
    var cells = new T[rows.Length, rows[0].Length];
    for (int row = 0; row < rows.Length; row++) {
      for (int column = 0; column < rows[row].Length; column++) cells[row, column] = rows[row][column];
    }
    return cells;
  }

  // Null if the board has no form of this type.
  static object MakeBoard(string line, string shape, Type type) {
    string[] rows = line.Split('\t');
    object Either<T>(T[][] cells) => type == typeof(T[,]) ? Rectangle(cells) : cells;
    object board = shape switch {
      "string" => string.Concat(rows),
      "characters" => Either(Array.ConvertAll(rows, row => row.ToCharArray())),
      "numbers" => Either(Array.ConvertAll(rows, row => Array.ConvertAll(row.Split(','), int.Parse))),
      _ => rows,
    };
    return type.IsInstanceOfType(board) ? board : null;
  }

  // Takes a line of the job. Null if the type has no entry point.
  static Func<string, object> EntryOf(Type type, string[] arguments) {
    var (kind, shape, name) = (arguments[1], arguments[2], arguments[3]);
    bool TakesBoard(MethodBase method) =>
        method.GetParameters() is [var only] && MakeBoard("0", shape, only.ParameterType) != null;
    object[] Board(MethodBase method, string line) =>
        [MakeBoard(line, shape, method.GetParameters()[0].ParameterType)];

    if (kind == "property") {
      var constructor = type.GetConstructors(Everything).FirstOrDefault(TakesBoard);
      var member = type.GetMember(name, MemberTypes.Property | MemberTypes.Field, Everything);
      if (constructor == null || member.Length == 0) return null;
      Func<object, object> get =
          member[0] is FieldInfo field ? field.GetValue : ((PropertyInfo)member[0]).GetValue;
      return line => get(constructor.Invoke(Board(constructor, line)));
    }
    var method = type.GetMethods(Everything).FirstOrDefault(m => m.Name == name && TakesBoard(m));
    if (method == null) return null;
    return line => method.Invoke(method.IsStatic ? null : Activator.CreateInstance(type, true),
                                 Board(method, line));
  }

  // People rename the site's class to keep many solutions in a project, so one other will do.
  static Type FindOwner(Assembly assembly, string[] arguments) {
    string owner = arguments[4];
    Type[] found = [.. assembly.GetTypes().Where(type => EntryOf(type, arguments) != null)];
    Type named = found.FirstOrDefault(type => owner == "" || type.Name == owner);
    if (named != null || found.Length != 1) return named;
    Report("moved", found[0].Name, owner);
    return found[0];
  }

  // The compiler's own types hold only caches and constant data.
  static bool HasStaticState(Assembly assembly) => assembly.GetTypes().Any(
      type => !type.Name.StartsWith('<') &&
              type.GetFields(Everything).Any(field => field.IsStatic && !field.IsLiteral));

  static int RunProgram(Assembly assembly) {
    try {
      MethodInfo main = assembly.EntryPoint;
      object result = main.Invoke(null, main.GetParameters().Length == 0 ? null : [new string[0]]);
      return result is int status ? status : Environment.ExitCode;
    } catch (Exception error) {
      Fail(error);
      return 1;
    }
  }

  static void RunProgramOn(string job, Assembly assembly) {
    var input = new MemoryStream(Utf8.GetBytes(job.Replace('\t', '\n') + '\n'));
    printed = new Capture();
    AppContext.SetData("oxo.input", input);
    AppContext.SetData("oxo.output", printed);
    Console.SetIn(new StreamReader(input));
    Console.SetOut(new StreamWriter(printed, Utf8) { AutoFlush = true });
    Environment.ExitCode = 0;
    End(RunProgram(assembly));
  }

  static void RunJobs(string[] arguments, Assembly assembly) {
    bool reloads = arguments[0] == "fresh" && (isProgram || HasStaticState(assembly));
    Type owner = isProgram ? null : FindOwner(assembly, arguments);
    if (owner == null && !isProgram) {
      Report("missing");
      return;
    }
    Func<string, object> entry = null;
    // The ending is fixed here, since the throw may be caught.
    AppContext.SetData("oxo.exit", (Action<int>)(status => {
      End(status);
      throw new OperationCanceledException();
    }));
    byte[] image = File.ReadAllBytes(arguments[5]);
    Report("ready");
    int loads = 0;
    foreach (string job in File.ReadAllLines("/dev/fd/4")) {
      // A context that can be unloaded would have every method optimised before its first call.
      if (reloads) assembly = new AssemblyLoadContext(null).LoadFromStream(new MemoryStream(image));
      ending = null;
      if (isProgram) {
        RunProgramOn(job, assembly);
      } else {
        try {
          if (reloads || entry == null) entry = EntryOf(assembly.GetType(owner.FullName), arguments);
          string[] answer = Describe(entry(job));
          ending ??= answer;
        } catch (Exception error) {
          Fail(error);
        }
      }
      Report(ending);
      if (reloads && ++loads == LoadsPerProcess) {
        Report("restart");
        return;
      }
    }
  }

  static void Main(string[] arguments) {
    isProgram = arguments[1] == "program";
    var assembly = Assembly.LoadFile(Path.GetFullPath(arguments[5]));
    if (!isProgram || arguments[0] == "fresh") {
      RunJobs(arguments, assembly);
      Environment.Exit(0);
    }
    Report("ready");
    Environment.ExitCode = RunProgram(assembly);
    if (ending != null) Report(ending);
  }
}
