using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;
using static TypeNames;

// Converts the values that ../games.md lists to C#'s, and back.
sealed class GameValues : Arguments {
  public const int LongestValue = 20_000;
  const int Deepest = 4;
  public static readonly GameValues Converter = new();

  protected override bool Takes(ParameterInfo parameter) => !parameter.IsOut && !parameter.IsOptional;

  public override object ConvertTo(Type type, object value) {
    if (type.IsByRef) type = type.GetElementType();
    Type plain = Nullable.GetUnderlyingType(type);
    if (value == null) return plain != null || !type.IsValueType ? null : Unfit;
    type = plain ?? type;
    if (GameClass.Of(type) is { Mark: not null } player) return GamePlayers.WithMark(player, value);
    return value switch {
      string text when IsButton(type) => ButtonShowing(text, type),
      bool => type == typeof(bool) ? value : Unfit,
      long or double when type == typeof(double) => Convert.ToDouble(value),
      // A new array of an enum holds zeros, whether or not a member has that value.
      0L when type.IsEnum => Enum.ToObject(type, 0) is var zero && !Enum.IsDefined(type, zero) ? zero : Unfit,
      long and < 0 when type == typeof(byte) || type == typeof(ushort) || type == typeof(uint) => Unfit,
      Tagged { Tag: "member", Content: string name } when type.IsEnum => ToMember(type, name.Split('.')),
      Tagged { Tag: "dictionary", Content: List<object> entries } => ToDictionary(type, entries),
      List<object> items when type.IsAssignableTo(typeof(ITuple)) => ToTuple(type, items),
      List<object> when GameHolder.Of(type) is { } holder => holder.Holding(value),
      _ => base.ConvertTo(type, value),
    };
  }

  // A button of Forms.cs stands for its text.
  public static bool IsButton(Type type) => type.FullName == "System.Windows.Forms.Button";

  static object ButtonShowing(string text, Type type) {
    object button = Activator.CreateInstance(type);
    type.GetField("Text").SetValue(button, text);
    return button;
  }

  static object ToMember(Type type, string[] path) =>
      path is [.., var owner, var name] && owner == type.Name && Enum.TryParse(type, name, out object member)
          ? member : Unfit;

  object ToDictionary(Type type, List<object> entries) {
    if (type.GenericTypeArguments is not [var keyType, var itemType]) return Unfit;
    Type made = typeof(Dictionary<,>).MakeGenericType(keyType, itemType);
    if (!type.IsAssignableFrom(made)) return Unfit;
    var dictionary = (IDictionary)Activator.CreateInstance(made);
    foreach (List<object> entry in entries) {
      object key = ConvertTo(keyType, entry[0]), item = ConvertTo(itemType, entry[1]);
      if (key == null || key == Unfit || item == Unfit) return Unfit;
      dictionary[key] = item;
    }
    return dictionary;
  }

  object ToTuple(Type type, List<object> items) =>
      type.GetConstructors() is [var constructor] && ConvertAll(items, constructor.GetParameters()) is { } parts
          ? constructor.Invoke(parts) : Unfit;

  public static string[] RecordOf(object value) {
    string json = JsonOf(value);
    bool isFalse = json is "null" or "false" or "0" or "\"\"" || value is '\0';
    return ["value", json.Length > LongestValue ? "{\"other\":\"a large value\"}" : json, isFalse ? "false" : "true"];
  }

  // The reply to a line that reads the name of an enum, or of a class that holds a board. Null for any other type.
  public static string[] RecordOfType(Type type) =>
      (type.IsEnum ? Enum.GetValues(type) : GameHolder.Of(type)?.Board.Value) is { } content
          ? RecordOf(new Tagged("type", content)) : null;

  public static string JsonOf(object value, int depth = 0) => value switch {
    null => "null",
    bool truth => truth ? "true" : "false",
    string or char => Quoted(value.ToString()),
    Enum member when !Enum.IsDefined(member.GetType(), member) => member.ToString("D"),
    Enum => $"{{\"member\":{Quoted($"{NameOf(value.GetType())}.{value}")}}}",
    IConvertible number and not DateTime when double.IsFinite(number.ToDouble(null)) => value.ToString(),
    _ when GameClass.Of(value.GetType())?.Mark is { } mark => JsonOf(mark.GetValue(value)),
    _ when IsButton(value.GetType()) => JsonOf(value.GetType().GetField("Text").GetValue(value)),
    Tagged tagged => $"{{{Quoted(tagged.Tag)}:{JsonOf(tagged.Content, depth)}}}",
    _ when depth <= Deepest && EntriesOf(value) is { } entries => $"{{\"dictionary\":{ListOf(entries, depth - 1)}}}",
    _ when depth <= Deepest && ItemsOf(value) is { } items => ListOf(items, depth),
    _ => $"{{\"other\":{Quoted(NameOf(value.GetType()))}}}",
  };

  static List<object> EntriesOf(object value) {
    List<object> entries = [];
    if (value is IDictionary dictionary) {
      foreach (DictionaryEntry entry in dictionary) entries.Add(new[] { entry.Key, entry.Value });
    } else if (value is not Delegate && GameClass.Of(value.GetType()) is { } type) {
      foreach (FieldInfo field in type.Fields) {
        if (!field.IsStatic) entries.Add(new[] { GameClass.SourceName(field), field.GetValue(value) });
      }
    } else {
      return null;
    }
    return entries;
  }

  static IEnumerable ItemsOf(object value) {
    switch (value) {
      case Array { Rank: 2, Length: < LongestValue } cells:
        var rows = new object[cells.GetLength(0)][];
        for (int row = 0; row < rows.Length; row++) {
          rows[row] = new object[cells.GetLength(1)];
          for (int i = 0; i < rows[row].Length; i++) rows[row][i] = cells.GetValue(row, i);
        }
        return rows;
      case ITuple tuple:
        var parts = new object[tuple.Length];
        for (int i = 0; i < parts.Length; i++) parts[i] = tuple[i];
        return parts;
      default:
        return value is Array { Rank: > 1 } ? null : value as ICollection;
    }
  }

  static string ListOf(IEnumerable items, int depth) {
    var json = new StringBuilder("[");
    foreach (object item in items) {
      if (json.Length > LongestValue) break;
      json.Append(json.Length == 1 ? "" : ",").Append(JsonOf(item, depth + 1));
    }
    return json.Append(']').ToString();
  }

  static string Quoted(string text) {
    var json = new StringBuilder("\"");
    foreach (char each in text) {
      if (each is < ' ' or '"' or '\\') json.Append("\\u").Append(((int)each).ToString("x4"));
      else json.Append(each);
    }
    return json.Append('"').ToString();
  }
}
