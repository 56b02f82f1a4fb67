using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;
using System.Text;

// Reads a line of the job, and converts its values to the types of a method's parameters.
// System.Text.Json would take longer to load than most jobs take to run.
sealed class Arguments(string line) {
  int at;

  // Null if some value has no form of its parameter's type.
  public static object[] Of(string line, ParameterInfo[] parameters) {
    var given = (List<object>)new Arguments(line).Read();
    if (given.Count > parameters.Length) return null;
    var values = new object[parameters.Length];
    for (int i = 0; i < values.Length; i++) {
      values[i] = i < given.Count ? ConvertTo(parameters[i].ParameterType, given[i])
                  : parameters[i].IsOptional ? Type.Missing : null;
      if (values[i] == null) return null;
    }
    return values;
  }

  object Read() {
    int start = at++;
    if (line[start] == '"') return ReadString();
    if (line[start] != '[') {
      while (char.IsAsciiDigit(line[at])) at++;
      return long.Parse(line[start..at]);
    }
    List<object> items = [];
    while (line[at] != ']') {
      items.Add(Read());
      if (line[at] == ',') at++;
    }
    at++;
    return items;
  }

  string ReadString() {
    var text = new StringBuilder();
    for (char next; (next = line[at++]) != '"'; text.Append(next)) {
      if (next != '\\') continue;
      int escape = "\"\\/bfnrt".IndexOf(line[at++]);
      next = escape >= 0 ? "\"\\/\b\f\n\r\t"[escape] : (char)Convert.ToInt32(line[at..(at += 4)], 16);
    }
    return text.ToString();
  }

  static object ConvertTo(Type type, object value) => value switch {
    string text when type == typeof(string) => text,
    string and [var only] when type == typeof(char) => only,
    long when !type.IsEnum && Type.GetTypeCode(type) is >= TypeCode.SByte and <= TypeCode.UInt64 =>
        Convert.ChangeType(value, type),
    List<object> rows when type.IsVariableBoundArray => ToRectangle(type, rows),
    List<object> items when type.IsArray => ToArray(type.GetElementType(), items),
    List<object> items when type.GenericTypeArguments is [var item] => ToList(type, item, items),
    _ => null,
  };

  static Array ToArray(Type item, List<object> items) {
    var array = Array.CreateInstance(item, items.Count);
    for (int i = 0; i < items.Count; i++) {
      if (ConvertTo(item, items[i]) is not { } converted) return null;
      array.SetValue(converted, i);
    }
    return array;
  }

  static IList ToList(Type type, Type item, List<object> items) {
    Type list = typeof(List<>).MakeGenericType(item);
    if (!type.IsAssignableFrom(list) || ToArray(item, items) is not { } array) return null;
    return (IList)Activator.CreateInstance(list, [array]);
  }

  static Array ToRectangle(Type type, List<object> items) {
    Type cell = type.GetElementType();
    if (type.GetArrayRank() != 2 || ToArray(cell.MakeArrayType(), items) is not Array[] rows) return null;
    var cells = Array.CreateInstance(cell, rows.Length, rows.Length == 0 ? 0 : rows[0].Length);
    for (int row = 0; row < rows.Length; row++) {
      for (int i = 0; i < rows[row].Length; i++) cells.SetValue(rows[row].GetValue(i), row, i);
    }
    return cells;
  }
}
