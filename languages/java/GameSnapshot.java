package oxodriver;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The values of the static fields and of some objects, with what those hold. */
final class GameSnapshot {
  /** An array that is longer, or has three dimensions, is a table of the computer's player. */
  private static final int LONGEST_BOARD = 1024;
  private static final int DEEPEST = 6;

  final List<Field> fieldsWithNulls = new ArrayList<>();
  final List<Object> players = new ArrayList<>();
  private final List<Saved> saved = new ArrayList<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  /** A field's value, or without a field a copy of the holder's items. */
  private static final class Saved {
    final Object holder;
    final Field field;
    final Object value;

    Saved(Object holder, Field field, Object value) {
      this.holder = holder;
      this.field = field;
      this.value = value;
    }

    /** The field of a record cannot be set, even to the value that it has. */
    boolean isChanged() throws IllegalAccessException {
      Object now = field.get(holder);
      return field.getType().isPrimitive() ? !now.equals(value) : now != value;
    }
  }

  GameSnapshot(List<Object> objects) throws IllegalAccessException {
    for (Object each : objects) save(each, 0);
    for (Field field : GameClass.statics) saveField(null, field, 0);
  }

  private void saveField(Object holder, Field field, int depth) throws IllegalAccessException {
    Object value = field.get(holder);
    if (holder != null || !Modifier.isFinal(field.getModifiers()))
      saved.add(new Saved(holder, field, value));
    if (startsWithNull(value))
      fieldsWithNulls.add(field);
    save(value, depth + 1);
  }

  private static boolean startsWithNull(Object value) {
    boolean hasItems = value instanceof Object[] && Array.getLength(value) > 0;
    return hasItems ? startsWithNull(Array.get(value, 0)) : value == null;
  }

  private void save(Object value, int depth) throws IllegalAccessException {
    if (value == null || depth > DEEPEST || !seen.add(value))
      return;
    GameClass type = GameClass.of(value.getClass());
    if (type != null) {
      if (GamePlayers.hasMark(value))
        players.add(value);
      for (Field field : type.fields) {
        if (!Modifier.isStatic(field.getModifiers()))
          saveField(value, field, depth);
      }
      return;
    }
    Object copy = copyOf(value);
    if (copy != null)
      saved.add(new Saved(value, null, copy));
    if (copy instanceof Object[]) {
      for (Object item : (Object[]) copy) save(item, depth + 1);
    } else if (copy instanceof List) {
      for (Object item : (List<?>) copy) save(item, depth + 1);
    }
  }

  private static Object copyOf(Object value) {
    if (value instanceof List)
      return new ArrayList<>((List<?>) value);
    if (value instanceof Set)
      return new LinkedHashSet<>((Set<?>) value);
    if (value instanceof Map)
      return new LinkedHashMap<>((Map<?, ?>) value);
    Class<?> type = value.getClass();
    if (!type.isArray() || type.getName().startsWith("[[[")
        || Array.getLength(value) > LONGEST_BOARD)
      return null;
    Object copy = Array.newInstance(type.getComponentType(), Array.getLength(value));
    overwrite(copy, value);
    return copy;
  }

  void restore() throws IllegalAccessException {
    for (Saved each : saved) {
      if (each.field == null) {
        overwrite(each.holder, each.value);
      } else if (each.isChanged()) {
        each.field.set(each.holder, each.value);
      }
    }
  }

  /** Gives an array, a collection or a map the items of another. False if it is none of those. */
  @SuppressWarnings("unchecked")
  static boolean overwrite(Object container, Object items) {
    if (container.getClass().isArray()) {
      System.arraycopy(items, 0, container, 0, Array.getLength(items));
    } else if (container.equals(items)) {
      // One that cannot be changed would throw.
      return true;
    } else if (container instanceof List
        && ((List<?>) container).size() == ((List<?>) items).size()) {
      // The list that Arrays.asList gives cannot be cleared.
      Collections.copy((List<Object>) container, (List<?>) items);
    } else if (container instanceof Collection) {
      ((Collection<?>) container).clear();
      ((Collection<Object>) container).addAll((Collection<?>) items);
    } else if (container instanceof Map) {
      ((Map<?, ?>) container).clear();
      ((Map<Object, Object>) container).putAll((Map<?, ?>) items);
    } else {
      return false;
    }
    return true;
  }
}
