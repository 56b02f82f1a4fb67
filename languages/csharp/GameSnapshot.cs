using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;

// The values of the static fields and of an object, with what those hold.
sealed class GameSnapshot {
  // An array that is longer is a table of the computer's player.
  const int LongestBoard = 1024;
  const int Deepest = 6;

  public readonly List<FieldInfo> FieldsWithNulls = [];
  public readonly List<object> Players = [];
  readonly List<Action> restorers = [];
  readonly HashSet<object> seen = new(ReferenceEqualityComparer.Instance);

  public GameSnapshot(object instance) {
    Save(instance, 0);
    foreach (FieldInfo field in GameClass.Statics) SaveField(null, field, 0);
  }

  public void Restore() {
    foreach (Action restore in restorers) restore();
  }

  void SaveField(object holder, FieldInfo field, int depth) {
    if (field.IsLiteral) return;
    object value = field.GetValue(holder);
    if (!field.IsStatic || !field.IsInitOnly) restorers.Add(() => field.SetValue(holder, value));
    if (field.FieldType.IsValueType) return;
    if (StartsWithNull(value)) FieldsWithNulls.Add(field);
    Save(value, depth + 1);
  }

  static bool StartsWithNull(object value) =>
      value is Array { Length: > 0 } items ? StartsWithNull(items.GetValue(new int[items.Rank])) : value == null;

  void Save(object value, int depth) {
    if (value == null || depth > Deepest || !seen.Add(value)) return;
    if (GameClass.Of(value.GetType()) is { } type) {
      // A player may get a mark only once the game starts.
      if (type.Mark?.GetValue(value) is not (null or '\0' or "" or 0)) Players.Add(value);
      foreach (FieldInfo field in type.Fields) {
        if (!field.IsStatic) SaveField(value, field, depth);
      }
    } else if (CopyOf(value) is { } copy) {
      restorers.Add(() => Overwrite(value, copy));
      foreach (object item in copy) {
        if (item is not ValueType) Save(item, depth + 1);
      }
    }
  }

  static IEnumerable CopyOf(object value) => value switch {
    ICollection { Count: > LongestBoard } => null,
    Array cells => (Array)cells.Clone(),
    IList { IsReadOnly: false } items => new ArrayList(items),
    IDictionary { IsReadOnly: false } entries => EntriesOf(entries),
    _ => null,
  };

  static IDictionary EntriesOf(IDictionary entries) {
    var copy = new System.Collections.Specialized.OrderedDictionary();
    Overwrite(copy, entries);
    return copy;
  }

  // Gives an array, a list or a dictionary the items of another. False if it is none of those.
  public static bool Overwrite(object container, object items) {
    switch (container) {
      case Array cells:
        Array.Copy((Array)items, cells, cells.Length);
        return true;
      case IList { IsReadOnly: false } list:
        list.Clear();
        foreach (object item in (IList)items) list.Add(item);
        return true;
      case IDictionary { IsReadOnly: false } dictionary:
        dictionary.Clear();
        foreach (DictionaryEntry entry in (IDictionary)items) dictionary.Add(entry.Key, entry.Value);
        return true;
      default:
        return false;
    }
  }
}
