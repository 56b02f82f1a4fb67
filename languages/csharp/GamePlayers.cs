using System;
using System.Collections.Generic;
using System.Reflection;

// An object such as a Player stands for its mark.
static class GamePlayers {
  static readonly string[] Players = ["player", "piece", "token", "marker"];
  static readonly string[] Marks = ["symbol", "mark", "marker", "sign", "token", "piece", "letter", "color", "colour", "disc"];

  // The game's own, in the scope of the line. A check may compare them with ==.
  public static List<object> Existing = [];
  static readonly Dictionary<(Type, object), object> Supplied = [];

  // Null unless the class is a player's, and just one of its fields can be the mark.
  public static FieldInfo FindMark(GameClass owner) {
    static bool EndsWithOne(string name, string[] words) =>
        Array.Exists(words, word => name.EndsWith(word, StringComparison.OrdinalIgnoreCase));
    if (owner.Type.IsValueType || !EndsWithOne(owner.Type.Name, Players)) return null;
    static bool IsMark(FieldInfo field) =>
        !field.IsStatic && (field.FieldType.IsValueType || field.FieldType == typeof(string)) &&
        field.FieldType != typeof(ConsoleColor) && EndsWithOne(GameClass.SourceName(field), Marks);
    return owner.Fields.FindAll(IsMark) is [var only] ? only : null;
  }

  public static object WithMark(GameClass owner, object given) {
    object mark = GameValues.Converter.ConvertTo(owner.Mark.FieldType, given);
    if (mark == Arguments.Unfit) return mark;
    // A new player would be equal to none of the game's.
    if (Existing.FindAll(owner.Type.IsInstanceOfType) is [_, ..] own) {
      return own.Find(each => mark.Equals(owner.Mark.GetValue(each))) ?? Arguments.Unfit;
    }
    if (Supplied.TryGetValue((owner.Type, mark), out object known)) return known;
    if (owner.Make([]) is not { } player) return Arguments.Unfit;
    owner.Mark.SetValue(player, mark);
    return Supplied[(owner.Type, mark)] = player;
  }
}
