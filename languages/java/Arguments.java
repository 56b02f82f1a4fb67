package oxodriver;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads a line of the job, and converts its values to the types of a method's parameters. */
final class Arguments {
  private final String line;
  private int at;

  private Arguments(String line) {
    this.line = line;
  }

  /** Null if some value has no form of its parameter's type. */
  static Object[] of(String line, Type[] parameters) {
    Object[] values = ((List<?>) new Arguments(line).read()).toArray();
    if (values.length != parameters.length)
      return null;
    for (int i = 0; i < values.length; i++) {
      values[i] = convert(values[i], parameters[i]);
      if (values[i] == null)
        return null;
    }
    return values;
  }

  private Object read() {
    int start = at++;
    if (line.charAt(start) == '"')
      return readString();
    if (line.charAt(start) != '[') {
      while (Character.isDigit(line.charAt(at))) at++;
      return Long.parseLong(line, start, at, 10);
    }
    List<Object> items = new ArrayList<>();
    while (line.charAt(at) != ']') {
      items.add(read());
      if (line.charAt(at) == ',')
        at++;
    }
    at++;
    return items;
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

  private static Object convert(Object value, Type type) {
    if (value instanceof List)
      return convertList((List<?>) value, type);
    if (value instanceof String) {
      String text = (String) value;
      if (type == char.class || type == Character.class)
        return text.length() == 1 ? text.charAt(0) : null;
      return type == String.class ? text : null;
    }
    long number = (Long) value;
    if (type == int.class || type == Integer.class)
      return (int) number;
    if (type == short.class)
      return (short) number;
    if (type == byte.class)
      return (byte) number;
    return type == long.class ? value : null;
  }

  private static Object convertList(List<?> items, Type type) {
    Type itemType = null;
    if (type instanceof Class) {
      itemType = ((Class<?>) type).getComponentType();
    } else if (type instanceof ParameterizedType) {
      ParameterizedType generic = (ParameterizedType) type;
      Type argument = generic.getActualTypeArguments()[0];
      // The test to paste has no way to write a list of arrays.
      boolean holdsArrays = argument instanceof Class && ((Class<?>) argument).isArray();
      if (((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class) && !holdsArrays)
        itemType = argument;
    }
    if (itemType == null)
      return null;
    Object[] converted = new Object[items.size()];
    for (int i = 0; i < converted.length; i++) {
      converted[i] = convert(items.get(i), itemType);
      if (converted[i] == null)
        return null;
    }
    if (type instanceof ParameterizedType)
      return new ArrayList<>(Arrays.asList(converted));
    Object array = Array.newInstance((Class<?>) itemType, converted.length);
    for (int i = 0; i < converted.length; i++) Array.set(array, i, converted[i]);
    return array;
  }
}
