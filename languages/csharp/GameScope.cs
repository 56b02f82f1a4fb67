using System;
using System.Collections.Generic;
using System.Reflection;

// What a method can see: its object or the locals around it, and the static fields.
sealed class GameScope {
  static readonly Dictionary<string, GameScope> Scopes = [];
  static GameSnapshot loaded;

  public readonly object Instance;
  public readonly GameClass Owner;
  readonly GameSnapshot snapshot;
  readonly Dictionary<string, GameVariable> variables = [];

  GameScope(GameClass owner, object instance) {
    Owner = owner;
    Instance = instance;
    snapshot = new(instance);
  }

  // Puts everything back as it was after loading. Without a method, there is no object.
  public static GameScope Enter(GameClass owner, MethodInfo method, List<object> arguments) {
    bool isStatic = method?.IsStatic ?? true;
    bool isLocal = !isStatic && GameClass.HoldsLocals(method.DeclaringType);
    string key = $"{owner.Type} {(isStatic ? "" : isLocal ? method.DeclaringType : GameValues.JsonOf(arguments))}";
    if (!Scopes.TryGetValue(key, out GameScope scope)) {
      (loaded ??= new(null)).Restore();
      Scopes[key] = scope = new(owner, isStatic ? null : isLocal ? owner.LocalsOfMain(method) : owner.Make(arguments));
    }
    scope.snapshot.Restore();
    GamePlayers.Existing = scope.snapshot.Players;
    return scope;
  }

  // Whether the start of the game, which did not run, may have had more to fill in.
  public bool HasNullsBeside(List<GameVariable> given) =>
      snapshot.FieldsWithNulls.Exists(field => !given.Exists(each => each.Member == field));

  // Null if the path is no variable.
  public GameVariable Variable(string path) {
    if (variables.TryGetValue(path, out GameVariable known)) return known;
    string[] parts = path.Split('.');
    return variables[path] = Find(parts is ["this" or "base", _, ..] ? parts[1..] : parts);
  }

  GameVariable Find(string[] parts) {
    GameVariable variable = Visible(parts[0]);
    int next = 1;
    // A variable may have the name of its type, and then the path may mean either.
    if (parts.Length > 1 && variable?.Part(parts[1]) == null) variable = null;
    // The path may start with the names of namespaces and classes, as Game.Mark.X does.
    for (; variable == null && next < parts.Length; next++) variable = StaticOf(parts[next - 1], parts[next]);
    if (variable == null && parts.Length == 1) return OnlyOneCalled(parts[0]);
    for (; variable != null && next < parts.Length; next++) variable = variable.Part(parts[next]);
    FieldInfo held = GameHolder.BoardOf(GameClass.Of(variable?.Member.FieldType));
    return held == null ? variable : variable.Part(GameClass.SourceName(held));
  }

  GameVariable Visible(string name) {
    if (GameClass.Of(Instance?.GetType())?.Field(name) is { IsStatic: false } own) {
      return new(Instance, own, GameClass.HoldsLocals(Instance.GetType()) ? name : "game." + name);
    }
    for (GameClass each = Owner; each != null; each = GameClass.Of(each.Type.DeclaringType)) {
      if (each.Field(name) is { IsStatic: true } shared) return new(shared);
    }
    return null;
  }

  static GameVariable StaticOf(string type, string name) =>
      GameClass.All.Find(each => each.Type.Name == type)?.Field(name) is { IsStatic: true } field ? new(field) : null;

  // A check may lead to a member of another class, which names its own fields without a path.
  GameVariable OnlyOneCalled(string name) {
    List<GameVariable> found =
        GameClass.Statics.FindAll(field => GameClass.SourceName(field) == name).ConvertAll(field => new GameVariable(field));
    foreach (FieldInfo field in (GameClass.Of(Instance?.GetType()) ?? Owner).Fields) {
      if (Visible(GameClass.SourceName(field))?.Part(name) is { IsStatic: false } part) found.Add(part);
    }
    return found is [var only] ? only : null;
  }
}
