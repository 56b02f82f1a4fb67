// Runs a C# solution. ../drivers.md has the protocol.
using System;
using System.IO;
using System.Reflection;
using System.Runtime.Loader;
using System.Threading.Tasks;

// Keeps the start of the output. The rest goes where the limit on output is measured.
sealed class Capture : MemoryStream {
  static readonly Stream RealOut = Console.OpenStandardOutput();

  public override void Write(byte[] bytes, int start, int length) {
    int kept = Math.Min(length, Records.LongestField - (int)Length);
    base.Write(bytes, start, kept);
    if (kept < length) RealOut.Write(bytes, start + kept, length - kept);
  }

  public override void WriteByte(byte value) => Write([value], 0, 1);
  protected override void Dispose(bool disposing) { }
}

static class Driver {
  const string Image = "Solution.dll";
  const int LoadsPerProcess = 1000;

  static bool isProgram;
  static Capture printed;
  static string[] ending;

  static void End(int status) => ending ??= isProgram && status == 0
                                     ? ["output", Records.Utf8.GetString(printed.ToArray())]
                                     : ["exit", status.ToString()];

  // The compiler's own types hold only caches and constant data.
  static bool HasStaticState(Assembly assembly) => Array.Exists(
      assembly.GetTypes(),
      type => !type.Name.StartsWith('<') &&
              Array.Exists(type.GetFields(EntryPoint.Everything), field => field.IsStatic && !field.IsLiteral));

  // A neighbour may hold a solution of its own, in a class or a namespace that the file lacks.
  static Type[] OwnTypes(Assembly assembly, string[] names) {
    bool IsOwn(Type type) =>
        Array.TrueForAll(type.FullName.Split('.', '+'), part => Array.IndexOf(names, part) >= 0);
    Type[] all = assembly.GetTypes();
    // The parser may have missed some names, so they only settle a doubt.
    bool IsRival(Type type) => !IsOwn(type) && Array.Exists(all, other => other.Name == type.Name && IsOwn(other));
    return Array.FindAll(all, type => !type.ContainsGenericParameters && !IsRival(type));
  }

  static MethodInfo FindMain(Assembly assembly, string[] names) {
    if (assembly.EntryPoint != null) return assembly.EntryPoint;
    // With a neighbour's Main beside its own, a program was built as a library.
    foreach (Type type in OwnTypes(assembly, names)) {
      MethodInfo main = Array.Find(type.GetMethods(EntryPoint.Everything), m => m.Name == "Main" && m.IsStatic);
      if (main != null && Array.IndexOf(names, type.Name) >= 0) return main;
    }
    return null;
  }

  static int RunProgram(MethodBase main) {
    try {
      object result = main.Invoke(null, main.GetParameters().Length == 0 ? null : [new string[0]]);
      (result as Task)?.GetAwaiter().GetResult();
      return result is int status ? status : (result as Task<int>)?.Result ?? Environment.ExitCode;
    } catch (Exception error) {
      ending ??= Records.OfError(error);
      return 1;
    }
  }

  static void RunProgramOn(string line, MethodBase main) {
    var input = new MemoryStream(Records.Utf8.GetBytes(line.Replace('\t', '\n') + '\n'));
    printed = new Capture();
    AppContext.SetData("oxo.input", input);
    AppContext.SetData("oxo.output", printed);
    Console.SetIn(new StreamReader(input));
    Console.SetOut(new StreamWriter(printed, Records.Utf8) { AutoFlush = true });
    Environment.ExitCode = 0;
    End(RunProgram(main));
  }

  static void CallOn(string line, EntryPoint entry) {
    if (Arguments.Of(line, entry.Parameters) is not { } arguments) {
      ending = ["mismatch", entry.Signature];
      return;
    }
    try {
      string[] answer = Records.OfValue(entry.Call(arguments));
      ending ??= answer;
    } catch (Exception error) {
      ending ??= Records.OfError(error);
    }
  }

  // `run` gets a line, and a new copy of the assembly if it `reloads`.
  static void RunJob(string[] lines, bool reloads, Action<string, Assembly> run) {
    // The ending is fixed here, since the throw may be caught.
    AppContext.SetData("oxo.exit", (Action<int>)(status => {
      End(status);
      throw new OperationCanceledException();
    }));
    byte[] image = File.ReadAllBytes(Image);
    int loads = 0;
    foreach (string line in lines) {
      ending = null;
      // A context that can be unloaded would have every method optimised before its first call.
      run(Switch.Take(line), reloads ? new AssemblyLoadContext(null).LoadFromStream(new MemoryStream(image)) : null);
      Records.Report(ending);
      if (reloads && ++loads == LoadsPerProcess) {
        Records.Report("restart");
        return;
      }
    }
  }

  // Runs if a fresh program reaches the real Environment.Exit, by a way that no edit has found.
  static void Isolate(object sender, EventArgs details) => Records.Report("isolate");

  // Takes MODE, KIND, CLASS.NAME, and the file's classes and namespaces with dots between them.
  static void Main(string[] arguments) {
    bool fresh = arguments[0] == "fresh";
    isProgram = arguments[1] == "program";
    string[] wanted = arguments[2].Split('.'), names = arguments[3].Split('.');
    string[] lines = File.ReadAllLines("/dev/fd/4");
    var assembly = Assembly.LoadFile(Path.GetFullPath(Image));
    if (!isProgram) {
      var entry = EntryPoint.Find(OwnTypes(assembly, names), wanted[0], wanted[1], arguments[1] == "property", Switch.Take(lines[0]));
      if (entry == null) return;
      bool reloads = fresh && HasStaticState(assembly);
      Records.Report("ready");
      RunJob(lines, reloads, (line, copy) => CallOn(line, reloads ? entry.In(copy) : entry));
      Environment.Exit(0);
    }
    if (FindMain(assembly, names) is not { } main) {
      Records.Report("missing");
      return;
    }
    Records.Report("ready");
    if (fresh) {
      AppDomain.CurrentDomain.ProcessExit += Isolate;
      RunJob(lines, true, (line, copy) => RunProgramOn(line, copy.ManifestModule.ResolveMethod(main.MetadataToken)));
      AppDomain.CurrentDomain.ProcessExit -= Isolate;
      Environment.Exit(0);
    }
    Environment.ExitCode = RunProgram(main);
    if (ending != null) Records.Report(ending);
  }
}
