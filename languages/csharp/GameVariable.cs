using System;
using System.Collections;
using System.Reflection;
using static TypeNames;

// A field that a path leads to, the object that has it, and how a test writes it.
sealed class GameVariable(object holder, FieldInfo member, string target) {
  readonly GameCells cells = GameCells.Of(member.GetValue(holder));

  public GameVariable(FieldInfo shared)
      : this(null, shared, FullNameOf(shared.DeclaringType) + '.' + GameClass.SourceName(shared)) { }

  public FieldInfo Member => member;
  public bool IsStatic => member.IsStatic;
  public object Value => cells?.Marks() ?? member.GetValue(holder);

  // A test cannot assign to a readonly array or list, so code.toml has to know of one.
  public string Declaration {
    get {
      if (cells != null) return cells.Declaration(target);
      if (GameClass.Of(member.FieldType)?.Mark is { } mark) {
        return $"{target}.{GameClass.SourceName(mark)}={NameOf(mark.FieldType)}";
      }
      bool isFixed = member.IsInitOnly && Value is ICollection;
      return $"{target}={NameOf(member.FieldType)}{(isFixed ? " /* readonly */" : "")}";
    }
  }

  // A field of the object that this one holds, or null. A struct would be only a copy.
  public GameVariable Part(string name) =>
      !member.FieldType.IsValueType && GameClass.Of(Value?.GetType())?.Field(name) is { } part
          ? new(Value, part, $"{target}.{name}") : null;

  public bool TrySet(object given) {
    if (cells != null) return cells.TrySet(given);
    object value = GameValues.Converter.ConvertTo(member.FieldType, given);
    if (value == Arguments.Unfit) return false;
    if (member.IsLiteral || (member.IsStatic && member.IsInitOnly)) {
      return Equals(Value, value) || (HasSameShape(Value, value) && GameSnapshot.Overwrite(Value, value));
    }
    member.SetValue(holder, value);
    return true;
  }

  static bool HasSameShape(object one, object other) => (one, other) switch {
    (Array[] { Length: > 0 } rows, Array[] others) =>
        rows.Length == others.Length && (rows[0] == null || HasSameShape(rows[0], others[0])),
    (Array cells, Array others) => cells.Length == others.Length && cells.GetLength(0) == others.GetLength(0),
    _ => one is not (null or Array) && other != null,
  };
}
