package oxodriver;

import java.lang.reflect.Field;

/** The colours that AWT has names for count as the members of an enum, since they may be marks. */
final class Colours {
  private static final String PREFIX = "Color.";
  /** A file that names no colours for its players has a check that takes any two. */
  static final String[] RECORD_OF_TYPE = {
      "value", "{\"type\":[{\"member\":\"Color.BLACK\"},{\"member\":\"Color.WHITE\"}]}", "true"};

  /** AWT is named only in text, as it is slow to load. */
  static boolean isColour(Class<?> type) {
    return type.getName().equals("java.awt.Color");
  }

  /** For a name such as Color.RED. Any other is unfit. */
  static Object named(String name) {
    if (!name.startsWith(PREFIX) || GameClass.simplyNamed("Color") != null)
      return Arguments.UNFIT;
    try {
      return Class.forName("java.awt.Color").getField(name.substring(PREFIX.length())).get(null);
    } catch (ReflectiveOperationException | LinkageError absent) {
      return Arguments.UNFIT;
    }
  }

  /** Null unless the value is one of those colours. */
  static String nameOf(Object value) throws IllegalAccessException {
    if (!isColour(value.getClass()))
      return null;
    for (Field field : value.getClass().getFields()) {
      if (field.getName().matches("[A-Z_]+") && field.get(null) == value)
        return PREFIX + field.getName();
    }
    return null;
  }
}
