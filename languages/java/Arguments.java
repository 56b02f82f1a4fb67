package oxodriver;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Converts the values of a job to the types of a method's parameters. */
class Arguments {
  /** What a value converts to if it has no form of the type. */
  static final Object UNFIT = new Object();

  /** Null if some value has no form of its parameter's type. */
  static Object[] of(String line, Type[] parameters) {
    return new Arguments().convertAll(JsonReader.itemsOf(line), parameters);
  }

  final Object[] convertAll(List<?> given, Type[] types) {
    if (given.size() != types.length)
      return null;
    Object[] values = new Object[types.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = convert(given.get(i), types[i]);
      if (values[i] == UNFIT)
        return null;
    }
    return values;
  }

  Object convert(Object value, Type type) {
    if (value instanceof List)
      return convertList((List<?>) value, type);
    if (value instanceof String) {
      String text = (String) value;
      if (type == char.class || type == Character.class)
        return text.length() == 1 ? text.charAt(0) : UNFIT;
      return type == String.class ? text : UNFIT;
    }
    if (!(value instanceof Long))
      return UNFIT;
    long number = (Long) value;
    if (type == int.class || type == Integer.class)
      return (int) number;
    if (type == short.class)
      return (short) number;
    if (type == byte.class)
      return (byte) number;
    return type == long.class ? value : UNFIT;
  }

  private Object convertList(List<?> items, Type type) {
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
      return UNFIT;
    Object[] converted = new Object[items.size()];
    for (int i = 0; i < converted.length; i++) {
      converted[i] = convert(items.get(i), itemType);
      if (converted[i] == UNFIT)
        return UNFIT;
    }
    if (type instanceof ParameterizedType)
      return new ArrayList<>(Arrays.asList(converted));
    Object array = Array.newInstance((Class<?>) itemType, converted.length);
    for (int i = 0; i < converted.length; i++) Array.set(array, i, converted[i]);
    return array;
  }
}
