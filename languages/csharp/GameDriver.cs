// Calls the methods of a C# game. ../games.md has the protocol.
using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using static TypeNames;

static class GameDriver {
  const string Printed = "<printed>";
  static readonly HashSet<MethodInfo> Bound = [];

  // Most probes end so, and an exception would slow them.
  static string[] Unfit(string reason) => ["unfit", reason];

  // The reply for an error that may be due to how the game was loaded, and not to the game.
  static string[] Unknown(Exception error) => ["thrown", "Unknown", .. Records.OfError(error)[2..]];

  static string[] Answer(List<object> line) {
    if (GameClass.Named((string)line[0]) is not { } owner) return Unfit($"there is no class {line[0]}");
    List<MethodInfo> methods = owner.Methods((string)line[1]);
    var constructorArguments = (List<object>)line[2];
    if (line[4] is not List<object> given) {
      if (line[1] is "" && GameClass.All.Find(each => each.Type.Name == (string)line[5]) is { } named &&
          GameValues.RecordOfType(named.Type) is { } record) {
        return record;
      }
      return Run(line, GameScope.Enter(owner, methods.Find(each => !each.IsStatic), constructorArguments), null, null);
    }
    foreach (MethodInfo method in methods) {
      var scope = GameScope.Enter(owner, method, constructorArguments);
      if (GameValues.Converter.ConvertAll(given, method.GetParameters()) is { } arguments) {
        return Run(line, scope, method, arguments);
      }
    }
    return Unfit($"there is no method {line[1]} that takes these arguments");
  }

  // Sets the line's variables, calls the method unless it is null, and gives the reply.
  static string[] Run(List<object> line, GameScope scope, MethodInfo method, object[] arguments) {
    string name = (string)line[1], reported = (string)line[5];
    List<GameVariable> variables = [];
    foreach (List<object> pair in (List<object>)line[3]) {
      if (scope.Variable((string)pair[0]) is not { } variable) return Unfit($"{pair[0]} is no variable");
      if (!variable.TrySet(pair[1])) return Unfit($"{pair[0]} cannot hold the value");
      variables.Add(variable);
    }
    if (reported is not ("" or Printed)) {
      if (scope.Variable(reported) is not { } variable) return Unfit($"{reported} is no variable");
      variables.Add(variable);
    }

    object result = null;
    GameGuard.Printed.Clear();
    if (method != null) {
      if (!method.IsStatic && !method.DeclaringType.IsInstanceOfType(scope.Instance)) {
        return Unfit($"no object can be made to call {name} on");
      }
      if (Bound.Add(method)) ReportBinding(scope.Owner, name, method, variables);
      try {
        result = method.Invoke(scope.Instance, BindingFlags.DoNotWrapExceptions, null, arguments, null);
      } catch (Exception error) {
        bool isUnknown = error is TypeInitializationException or PlatformNotSupportedException ||
                         error.Source == "System.Console" ||
                         (error is NullReferenceException && scope.HasNullsBeside(variables));
        if (GameGuard.Ending == null) return isUnknown ? Unknown(error) : Records.OfError(error);
      }
    }
    if (reported != "" && GameGuard.Ending is [_, _, GameGuard.ReadsInput, _]) GameGuard.Ending = null;
    if (reported == Printed && GameGuard.Ending is ["exit", _]) GameGuard.Ending = null;
    return GameValues.RecordOf(reported switch {
      "" => result,
      Printed => GameGuard.Printed.ToString(),
      _ => variables[^1].Value,
    });
  }

  static void ReportBinding(GameClass owner, string name, MethodInfo method, List<GameVariable> variables) {
    List<string> types = [];
    foreach (ParameterInfo parameter in method.GetParameters()) {
      if (!parameter.IsOut && !parameter.IsOptional) types.Add(NameOf(parameter.ParameterType));
    }
    foreach (GameVariable variable in variables) types.Add(variable.Declaration);
    foreach (ParameterInfo parameter in method.GetParameters()) {
      if (GameHolder.Of(parameter.ParameterType) is { } holder) types.Add(holder.Board.Declaration);
    }
    string how = GameClass.IsLocal(method) ? "function"
                 : method.IsSpecialName ? (method.IsStatic ? "static-property" : "property")
                 : method.IsStatic ? "static" : "instance";
    Records.Report("bound", how, how == "function" ? "" : FullNameOf(owner.Type), name, string.Join(';', types),
                   NameOf(method.ReturnType));
  }

  static void Main() {
    string[] lines = File.ReadAllLines("/dev/fd/4");
    GameGuard.Install();
    GameClass.LoadAll(Assembly.LoadFile(Path.GetFullPath("Solution.dll")));
    Records.Report("ready");
    foreach (string switched in lines) {
      string line = Switch.Take(switched);
      string[] reply;
      GameGuard.Ending = null;
      try {
        reply = Answer(JsonReader.ItemsOf(line));
      } catch (Exception error) {
        reply = Unknown(error);
      }
      Records.ReportUpTo(GameValues.LongestValue, GameGuard.Ending ?? reply);
    }
    Environment.Exit(0);
  }
}
