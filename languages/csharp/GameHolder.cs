using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;

// An object such as a GameBoard stands for the board that it holds.
sealed class GameHolder(object instance, FieldInfo board) {
  static readonly string[] Names = ["board", "grid", "field", "tab", "state"];
  static readonly string[] Measures = ["size", "rows", "cols", "columns", "width", "height"];
  static readonly Dictionary<Type, GameHolder> Holders = [];

  public readonly GameVariable Board = new(instance, board, "holder." + GameClass.SourceName(board));

  // The one for an argument of this type, or null.
  public static GameHolder Of(Type type) =>
      Holders.TryGetValue(type, out GameHolder known) ? known : Holders[type] = Make(GameClass.Of(type));

  static GameHolder Make(GameClass owner) {
    // A size that oxo made up could make a right check miss lines.
    if (BoardOf(owner) is not { } board || owner.Type.GetConstructor([]) == null) return null;
    return owner.Make([]) is { } instance ? new(instance, board) : null;
  }

  // Null unless it is a class of the game whose whole state is one array or list.
  public static FieldInfo BoardOf(GameClass owner) {
    bool isNamedSo = owner != null && Array.Exists(
        Names, word => owner.Type.Name.Contains(word, StringComparison.OrdinalIgnoreCase));
    return isNamedSo && owner.Fields.FindAll(IsState) is [var board] && IsContainer(board) ? board : null;
  }

  static bool IsContainer(FieldInfo field) => field.FieldType.IsAssignableTo(typeof(IList));

  static bool IsState(FieldInfo field) {
    bool isMeasure = Array.Exists(
        Measures, word => GameClass.SourceName(field).EndsWith(word, StringComparison.OrdinalIgnoreCase));
    return !field.IsStatic && (IsContainer(field) || !(field.IsInitOnly || isMeasure));
  }

  public object Holding(object cells) => Board.TrySet(cells) ? instance : Arguments.Unfit;
}
