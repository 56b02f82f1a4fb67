package oxodriver;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads a line of the job. An object there has just one key, so it becomes a Map.Entry. */
final class JsonReader {
  private final String line;
  private int at;

  private JsonReader(String line) {
    this.line = line;
  }

  static List<?> itemsOf(String line) {
    return (List<?>) new JsonReader(line).read();
  }

  private Object read() {
    switch (line.charAt(at++)) {
      case '"':
        return readString();
      case '[':
        return readList();
      case '{':
        return readEntry();
      default:
        return readWord(at - 1);
    }
  }

  private Object readWord(int start) {
    while (",]}".indexOf(line.charAt(at)) < 0) at++;
    String word = line.substring(start, at);
    if (word.equals("null"))
      return null;
    if (Character.isLetter(word.charAt(0)))
      return word.equals("true");
    if (word.contains(".") || word.contains("e"))
      return Double.valueOf(word);
    return Long.valueOf(word);
  }

  private List<Object> readList() {
    List<Object> items = new ArrayList<>();
    while (line.charAt(at) != ']') {
      items.add(read());
      if (line.charAt(at) == ',')
        at++;
    }
    at++;
    return items;
  }

  private Map.Entry<Object, Object> readEntry() {
    Object key = read();
    at++;
    Object value = read();
    at++;
    return Map.entry(key, value);
  }

  private String readString() {
    StringBuilder text = new StringBuilder();
    for (char next; (next = line.charAt(at++)) != '"'; text.append(next)) {
      if (next != '\\')
        continue;
      int escape = "\"\\/bfnrt".indexOf(line.charAt(at++));
      next = escape >= 0 ? "\"\\/\b\f\n\r\t".charAt(escape)
                         : (char) Integer.parseInt(line, at, at + 4, 16);
      at += escape >= 0 ? 0 : 4;
    }
    return text.toString();
  }
}
