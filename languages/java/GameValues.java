package oxodriver;

import static oxodriver.TypeNames.nameOf;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import oxodriver.GameDriver.Unfit;

/** Converts the values that ../games.md lists to Java's, and back. */
final class GameValues extends Arguments {
  static final GameValues CONVERTER = new GameValues();
  static final int LONGEST_VALUE = 20_000;
  private static final int DEEPEST = 4;

  @Override
  Object convert(Object value, Type type) {
    if (value == null)
      return type instanceof Class && ((Class<?>) type).isPrimitive() ? UNFIT : null;
    if (GamePlayers.markOf(type) != null)
      return toPlayer(value, (Class<?>) type);
    if (value instanceof List && type instanceof Class && GameClass.of((Class<?>) type) != null)
      return GameHolder.holding(value, type);
    if (value instanceof Boolean)
      return type == boolean.class || type == Boolean.class ? value : UNFIT;
    if (value instanceof Number && (type == double.class || type == Double.class))
      return ((Number) value).doubleValue();
    // Many games compare strings with ==, which works for them because all are literals.
    if (value instanceof String && type == String.class)
      return ((String) value).intern();
    if (value instanceof String && Widgets.isCell(type))
      return Widgets.button((Class<?>) type, ((String) value).intern());
    if (!(value instanceof Map.Entry))
      return super.convert(value, type);
    Map.Entry<?, ?> tagged = (Map.Entry<?, ?>) value;
    if (tagged.getKey().equals("member") && type instanceof Class)
      return toMember((String) tagged.getValue(), (Class<?>) type);
    if (tagged.getKey().equals("dictionary") && type instanceof ParameterizedType)
      return toMap((List<?>) tagged.getValue(), (ParameterizedType) type);
    return UNFIT;
  }

  private static Object toPlayer(Object mark, Class<?> type) {
    try {
      return GamePlayers.withMark(type, mark);
    } catch (IllegalAccessException isARecord) {
      return UNFIT;
    }
  }

  private static Object toMember(String name, Class<?> type) {
    if (Colours.isColour(type))
      return Colours.named(name);
    if (!type.isEnum())
      return UNFIT;
    for (Object member : type.getEnumConstants()) {
      String own = ((Enum<?>) member).name();
      if (name.endsWith(own) && ('.' + name).endsWith('.' + type.getSimpleName() + '.' + own))
        return member;
    }
    return UNFIT;
  }

  private Object toMap(List<?> entries, ParameterizedType type) {
    if (!((Class<?>) type.getRawType()).isAssignableFrom(LinkedHashMap.class))
      return UNFIT;
    Map<Object, Object> map = new LinkedHashMap<>();
    for (Object entry : entries) {
      Object[] pair = convertAll((List<?>) entry, type.getActualTypeArguments());
      if (pair == null)
        return UNFIT;
      map.put(pair[0], pair[1]);
    }
    return map;
  }

  static String[] recordOf(Object value) throws ReflectiveOperationException {
    if (value instanceof Optional)
      value = ((Optional<?>) value).orElse(null);
    StringBuilder json = new StringBuilder();
    write(json, value, 0);
    return new String[] {"value",
        json.length() > LONGEST_VALUE ? "{\"other\":\"a large value\"}" : json.toString(),
        Boolean.toString(isTrue(value))};
  }

  /** The reply to a line that reads the name of an enum, or of a class that holds a board. */
  static String[] recordOfType(GameClass type) throws Unfit, ReflectiveOperationException {
    GameHolder holder = GameHolder.of(type.type);
    if (holder == null && !type.type.isEnum())
      throw new Unfit(type.name + " is no variable");
    String[] record = recordOf(holder == null ? type.type.getEnumConstants() : holder.board.get());
    record[1] = "{\"type\":" + record[1] + '}';
    return record;
  }

  static boolean isTrue(Object value) {
    if (value instanceof Number)
      return ((Number) value).doubleValue() != 0;
    return value != null && !value.equals(false) && !value.equals("") && !value.equals('\0');
  }

  private static void write(StringBuilder json, Object value, int depth)
      throws ReflectiveOperationException {
    if (json.length() > LONGEST_VALUE)
      return;
    if (value == null || value instanceof Boolean
        || (value instanceof Number && Double.isFinite(((Number) value).doubleValue()))) {
      json.append(value);
    } else if (value instanceof String || value instanceof Character) {
      writeText(json, value.toString());
    } else if (value instanceof Enum) {
      Enum<?> member = (Enum<?>) value;
      writeTagged(json, "member", nameOf(member.getDeclaringClass()) + '.' + member.name());
    } else if (Colours.nameOf(value) != null) {
      writeTagged(json, "member", Colours.nameOf(value));
    } else if (GamePlayers.markOf(value.getClass()) != null && depth <= DEEPEST) {
      write(json, GamePlayers.markOf(value.getClass()).get(value), depth + 1);
    } else if (depth > 0 && Widgets.isCell(value.getClass())) {
      write(json, Widgets.textOf(value), depth);
    } else if (depth > DEEPEST) {
      writeTagged(json, "other", nameOf(value.getClass()));
    } else if (value.getClass().isArray() || value instanceof Collection) {
      writeList(
          json, value instanceof Collection ? ((Collection<?>) value).toArray() : value, depth);
    } else if (value instanceof Map || GameClass.of(value.getClass()) != null) {
      json.append("{\"dictionary\":");
      writeList(json, entriesOf(value).toArray(), depth - 1);
      json.append('}');
    } else {
      writeTagged(json, "other", nameOf(value.getClass()));
    }
  }

  private static List<Object> entriesOf(Object value) throws IllegalAccessException {
    List<Object> entries = new ArrayList<>();
    if (value instanceof Map) {
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        entries.add(Arrays.asList(entry.getKey(), entry.getValue()));
      }
      return entries;
    }
    for (Field field : GameClass.of(value.getClass()).fields) {
      if (!Modifier.isStatic(field.getModifiers()))
        entries.add(Arrays.asList(field.getName(), field.get(value)));
    }
    return entries;
  }

  private static void writeList(StringBuilder json, Object array, int depth)
      throws ReflectiveOperationException {
    json.append('[');
    for (int i = 0; i < Array.getLength(array) && json.length() <= LONGEST_VALUE; i++) {
      write(json.append(i == 0 ? "" : ","), Array.get(array, i), depth + 1);
    }
    json.append(']');
  }

  private static void writeTagged(StringBuilder json, String tag, String text) {
    writeText(json.append("{\"").append(tag).append("\":"), text);
    json.append('}');
  }

  private static void writeText(StringBuilder json, String text) {
    json.append('"');
    for (char each : text.toCharArray()) {
      if (each < ' ' || each == '"' || each == '\\') {
        json.append("\\u").append(Integer.toHexString(0x10000 + each), 1, 5);
      } else {
        json.append(each);
      }
    }
    json.append('"');
  }
}
