using System;
using System.Collections.Generic;
using System.Reflection;

// Converts the values of a job to the types of a method's parameters.
class Arguments {
  // What a value converts to if it has no form of the type.
  public static readonly object Unfit = new();

  // Null if some value has no form of its parameter's type.
  public static object[] Of(string line, ParameterInfo[] parameters) =>
      new Arguments().ConvertAll(JsonReader.ItemsOf(line), parameters);

  public object[] ConvertAll(List<object> given, ParameterInfo[] parameters) {
    var values = new object[parameters.Length];
    int used = 0;
    for (int i = 0; i < values.Length; i++) {
      values[i] = used < given.Count && Takes(parameters[i]) ? ConvertTo(parameters[i].ParameterType, given[used++])
                  : parameters[i].IsOptional ? Type.Missing
                  : Takes(parameters[i]) ? Unfit : null;
      if (values[i] == Unfit) return null;
    }
    return used == given.Count ? values : null;
  }

  protected virtual bool Takes(ParameterInfo parameter) => true;

  public virtual object ConvertTo(Type type, object value) => value switch {
    string text when type == typeof(string) => text,
    string and [var only] when type == typeof(char) => only,
    long when !type.IsEnum && Type.GetTypeCode(type) is >= TypeCode.SByte and <= TypeCode.UInt64 =>
        Convert.ChangeType(value, type),
    List<object> rows when type.IsVariableBoundArray => ToRectangle(type, rows),
    List<object> items when type.IsArray => ToArray(type.GetElementType(), items),
    List<object> items when type.GenericTypeArguments is [var item] => ToList(type, item, items),
    _ => Unfit,
  };

  object ToArray(Type item, List<object> items) {
    var array = Array.CreateInstance(item, items.Count);
    for (int i = 0; i < items.Count; i++) {
      object converted = ConvertTo(item, items[i]);
      if (converted == Unfit) return Unfit;
      array.SetValue(converted, i);
    }
    return array;
  }

  object ToList(Type type, Type item, List<object> items) {
    Type list = typeof(List<>).MakeGenericType(item);
    if (!type.IsAssignableFrom(list) || ToArray(item, items) is not Array array) return Unfit;
    return Activator.CreateInstance(list, [array]);
  }

  object ToRectangle(Type type, List<object> rows) {
    if (type.GetArrayRank() != 2) return Unfit;
    Type cell = type.GetElementType();
    var cells = Array.CreateInstance(cell, rows.Count, rows is [List<object> first, ..] ? first.Count : 0);
    for (int row = 0; row < rows.Count; row++) {
      if (rows[row] is not List<object> items || items.Count != cells.GetLength(1)) return Unfit;
      for (int i = 0; i < items.Count; i++) {
        object converted = ConvertTo(cell, items[i]);
        if (converted == Unfit) return Unfit;
        cells.SetValue(converted, row, i);
      }
    }
    return cells;
  }
}
