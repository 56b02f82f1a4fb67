using System;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;
using static TypeNames;

// A class of a game: its members, and how to make an object of it.
sealed class GameClass {
  const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static |
                                BindingFlags.Instance | BindingFlags.DeclaredOnly;
  // Two classes may each take the other as a constructor's parameter.
  const int DeepestArgument = 2;

  // Those of the graded file come first, and then its neighbours'.
  public static readonly List<GameClass> All = [];
  // The static fields of every class whose static constructor succeeded.
  public static readonly List<FieldInfo> Statics = [];
  static readonly Dictionary<string, GameClass> ByName = [];
  static readonly Dictionary<Type, GameClass> ByType = [];
  static Assembly game;

  public readonly Type Type;
  // With those that it inherits from the game's other classes.
  public readonly List<FieldInfo> Fields = [];
  // Null unless it is a player's class.
  public readonly FieldInfo Mark;
  readonly Dictionary<string, List<MethodInfo>> methods = [];

  GameClass(Type type) {
    Type = type;
    for (Type each = type; each?.Assembly == game; each = each.BaseType) {
      Fields.AddRange(each.GetFields(Declared));
      foreach (MethodInfo method in each.GetMethods(Declared)) Add(method);
    }
    Mark = GamePlayers.FindMark(this);
    foreach (Type nested in type.GetNestedTypes(Declared)) {
      if (!HoldsLocals(nested)) continue;
      foreach (MethodInfo method in nested.GetMethods(Declared)) Add(method);
    }
  }

  void Add(MethodInfo method) {
    // The compiler calls a local function <Main>g__Name|0_1, and a property's getter get_Name.
    string name = IsLocal(method) ? method.Name.Split(">g__")[1].Split('|')[0]
                  : method.Name.StartsWith("get_", StringComparison.Ordinal) && method.IsSpecialName ? method.Name[4..]
                  : method.Name;
    methods.TryAdd(name, []);
    if (!method.ContainsGenericParameters) methods[name].Add(method);
  }

  public static bool IsLocal(MethodInfo method) => method.Name.Contains(">g__");
  public static bool HoldsLocals(Type type) => type.Name.StartsWith("<>c__DisplayClass", StringComparison.Ordinal);

  // The field behind a property is <Name>k__BackingField, and that of a class's parameter is <name>P.
  public static string SourceName(FieldInfo field) =>
      field.Name.StartsWith('<') ? field.Name[1..field.Name.IndexOf('>')] : field.Name;

  public static void LoadAll(Assembly assembly) {
    game = assembly;
    foreach (Type type in assembly.GetTypes()) {
      if (type.ContainsGenericParameters || type.FullName.Contains('<') || type.Name == "OxoGame") continue;
      All.Add(Of(type));
      ByName.TryAdd(NameOf(type), Of(type));
      Of(type).Initialise();
    }
    // A function of no class is a local function of Main, perhaps of one that the compiler supplies.
    ByName[""] = Of(assembly.EntryPoint?.DeclaringType) ?? All.Find(each => each.MainMethod != null) ?? new(typeof(void));
  }

  void Initialise() {
    if (GameGuard.LoadHere(() => RuntimeHelpers.RunClassConstructor(Type.TypeHandle), GameGuard.MostTurns) is { } error) {
      Records.Report("note", $"the static fields of {NameOf(Type)} could not be set up: {error.GetBaseException().Message}");
    } else {
      Statics.AddRange(Fields.FindAll(field => field.IsStatic && field.DeclaringType == Type));
    }
  }

  // Null if the type is not one of the game's.
  public static GameClass Of(Type type) {
    if (type?.Assembly != game || type.HasElementType) return null;
    return ByType.TryGetValue(type, out GameClass known) ? known : ByType[type] = new(type);
  }

  public static GameClass Named(string name) => ByName.GetValueOrDefault(name);
  public List<MethodInfo> Methods(string name) => methods.GetValueOrDefault(name) ?? [];
  public FieldInfo Field(string name) => Fields.Find(field => SourceName(field) == name);

  MethodInfo MainMethod => Methods("<Main>$").Find(each => each.IsStatic) ?? Methods("Main").Find(each => each.IsStatic);

  // The locals of Main that its local functions use, as they are when it first loops or reads input.
  public object LocalsOfMain(MethodInfo function) {
    MethodInfo main = MainMethod;
    if (main == null || !function.Name.StartsWith($"<{main.Name}>", StringComparison.Ordinal)) return null;
    AppContext.SetData("oxo.locals", null);
    GameGuard.LoadAside(() => main.Invoke(null, main.GetParameters().Length == 0 ? null : [new string[0]]), 0);
    return AppContext.GetData("oxo.locals") ?? RuntimeHelpers.GetUninitializedObject(function.DeclaringType);
  }

  // The object as far as its constructor got, or null.
  public object Make(List<object> given, int depth = 0) {
    if (Type.Assembly != game || Type.IsAbstract || Type.IsEnum || Type.IsSubclassOf(typeof(Delegate))) return null;
    ConstructorInfo[] constructors = Type.GetConstructors(Declared & ~BindingFlags.Static);
    Array.Sort(constructors, (one, other) => one.GetParameters().Length - other.GetParameters().Length);
    foreach (ConstructorInfo constructor in constructors) {
      if (ArgumentsFor(constructor.GetParameters(), given, depth) is not { } arguments) continue;
      object made = RuntimeHelpers.GetUninitializedObject(Type);
      GameGuard.LoadAside(() => constructor.Invoke(made, arguments), GameGuard.MostTurns);
      return made;
    }
    return Type.IsValueType && given.Count == 0 ? Activator.CreateInstance(Type) : null;
  }

  static object[] ArgumentsFor(ParameterInfo[] parameters, List<object> given, int depth) {
    bool leavesOneOut = given.Count > 0 && given.Count < parameters.Length && !parameters[given.Count].IsOptional;
    if (given.Count > parameters.Length || leavesOneOut) return null;
    var arguments = new object[parameters.Length];
    for (int i = 0; i < arguments.Length; i++) {
      object value = i < given.Count ? given[i] : null;
      arguments[i] = value == null ? Harmless(parameters[i], depth)
                                   : GameValues.Converter.ConvertTo(parameters[i].ParameterType, value);
      if (arguments[i] == Arguments.Unfit) return null;
    }
    return arguments;
  }

  // A number is zero, because a size that was guessed could make a right check miss lines.
  static object Harmless(ParameterInfo parameter, int depth) {
    if (parameter.IsOptional) return Type.Missing;
    if (parameter.ParameterType == typeof(string)) return "";
    return depth < DeepestArgument ? Of(parameter.ParameterType)?.Make([], depth + 1) : null;
  }
}
