using System;
using System.Collections.Generic;
using System.Text;

// An object in a job has just one key.
sealed class Tagged(string tag, object content) {
  public readonly string Tag = tag;
  public readonly object Content = content;
}

// Reads a line of the job. System.Text.Json would take longer to load than most jobs take to run.
sealed class JsonReader(string line) {
  int at;

  public static List<object> ItemsOf(string line) => (List<object>)new JsonReader(line).Read();

  object Read() => line[at++] switch {
    '"' => ReadString(),
    '[' => ReadList(),
    '{' => ReadTagged(),
    _ => ReadWord(at - 1),
  };

  object ReadWord(int start) {
    while (line[at] is not (',' or ']' or '}')) at++;
    return line[start..at] switch {
      "null" => null,
      "true" => true,
      "false" => false,
      var word => long.TryParse(word, out long whole) ? whole : (object)double.Parse(word),
    };
  }

  List<object> ReadList() {
    List<object> items = [];
    while (line[at] != ']') {
      items.Add(Read());
      if (line[at] == ',') at++;
    }
    at++;
    return items;
  }

  Tagged ReadTagged() {
    var tag = (string)Read();
    at++;
    object content = Read();
    at++;
    return new(tag, content);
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
}
