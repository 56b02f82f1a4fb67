using System;
using System.Collections.Generic;
using System.Reflection;
using static TypeNames;

// A board with an object for each cell, such as Cell[,]. It stands for the marks in them.
sealed class GameCells(Array board, List<object> cells, FieldInfo mark) {
  static readonly string[] Places = ["row", "col", "column", "r", "c", "x", "y", "index", "id", "pos", "position"];

  readonly Type marksType = board.Rank == 1 ? mark.FieldType.MakeArrayType() : mark.FieldType.MakeArrayType(2);

  // Null unless each cell has its own object, whose whole state is one mark and its place.
  public static GameCells Of(object value) {
    if (value is not Array { Rank: <= 2 } board) return null;
    if (GameValues.IsButton(board.GetType().GetElementType())) return null;
    if (GameClass.Of(board.GetType().GetElementType()) is not { Type.IsValueType: false } type) return null;
    if (type.Fields.FindAll(IsState) is not [{ IsInitOnly: false } mark]) return null;
    List<object> cells = [.. board];
    var distinct = new HashSet<object>(cells, ReferenceEqualityComparer.Instance);
    return distinct.Count == cells.Count && !distinct.Contains(null) ? new(board, cells, mark) : null;
  }

  static bool IsState(FieldInfo field) =>
      !field.IsStatic && (field.FieldType != typeof(int) ||
                          Array.IndexOf(Places, GameClass.SourceName(field).TrimStart('_').ToLowerInvariant()) < 0);

  // code.toml loops over the indices, and knows to by the comment.
  public string Declaration(string target) =>
      $"{target}[{(board.Rank == 1 ? "i" : "r, c")}].{GameClass.SourceName(mark)}={NameOf(marksType)} /* marks */";

  public List<object> Marks() {
    List<object> marks = cells.ConvertAll(mark.GetValue);
    if (board.Rank == 1) return marks;
    List<object> rows = [];
    for (int at = 0, width = board.GetLength(1); at < marks.Count; at += width) rows.Add(marks.GetRange(at, width));
    return rows;
  }

  public bool TrySet(object given) {
    if (GameValues.Converter.ConvertTo(marksType, given) is not Array marks) return false;
    if (marks.Length != board.Length || marks.GetLength(0) != board.GetLength(0)) return false;
    int at = 0;
    foreach (object each in marks) mark.SetValue(cells[at++], each);
    return true;
  }
}
