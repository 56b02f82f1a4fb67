using System;
using System.Linq;

// Writes types as source code does.
static class TypeNames {
  // As source code in its namespace writes it.
  public static string NameOf(Type type) {
    if (type.IsByRef) return "ref " + NameOf(type.GetElementType());
    if (type.IsArray) return $"{NameOf(type.GetElementType())}[{new string(',', type.GetArrayRank() - 1)}]";
    if (Nullable.GetUnderlyingType(type) is { } plain) return NameOf(plain) + '?';
    if (type.IsGenericType) {
      return $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GenericTypeArguments.Select(NameOf))}>";
    }
    return type.FullName switch {
      "System.Boolean" => "bool",
      "System.Int16" => "short",
      "System.Int32" => "int",
      "System.Int64" => "long",
      "System.String" or "System.Char" or "System.Byte" or "System.SByte" or "System.Object" =>
          type.Name.ToLowerInvariant(),
      _ => type.IsNested && !type.IsGenericParameter ? $"{NameOf(type.DeclaringType)}.{type.Name}" : type.Name,
    };
  }

  public static string FullNameOf(Type type) {
    string space = type.Namespace == null ? "" : type.Namespace + '.';
    // A class that is named as its namespace would hide that from a test within it.
    if (Array.Exists(type.Assembly.GetTypes(), each => space.StartsWith(each.Name + '.', StringComparison.Ordinal))) {
      space = "global::" + space;
    }
    return space + NameOf(type);
  }
}
