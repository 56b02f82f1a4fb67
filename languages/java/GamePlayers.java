package oxodriver;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An object such as a Player stands for its mark. */
final class GamePlayers {
  private static final String PLAYER = "(?i).*(player|piece|token|marker)";
  private static final String MARK =
      "(?i)(_|my|player)?(symbol|mark|marker|sign|token|piece|letter|char|colou?r|disc)";

  /** The game's own, in the scope of the line. A check may compare them with ==. */
  static List<Object> existing = List.of();
  private static final Map<List<Object>, Object> supplied = new HashMap<>();

  /** Null unless the class is a player's, and just one of its fields can be the mark. */
  static Field findMark(GameClass owner) {
    if (owner.type.isEnum() || !owner.name.matches(PLAYER))
      return null;
    Field mark = null;
    for (Field field : owner.fields) {
      if (Modifier.isStatic(field.getModifiers()) || !field.getName().matches(MARK)
          || field.getType().isArray() || field.getType() == owner.type)
        continue;
      if (mark != null)
        return null;
      mark = field;
    }
    return mark;
  }

  /** Null if the type is no player's. */
  static Field markOf(Type type) {
    GameClass owner = type instanceof Class ? GameClass.of((Class<?>) type) : null;
    return owner == null ? null : owner.mark;
  }

  /** A player may get a mark only once the game starts. */
  static boolean hasMark(Object value) throws IllegalAccessException {
    Field field = markOf(value.getClass());
    return field != null && GameValues.isTrue(field.get(value));
  }

  static Object withMark(Class<?> type, Object given) throws IllegalAccessException {
    Field field = markOf(type);
    Object mark = GameValues.CONVERTER.convert(given, field.getType());
    if (mark == Arguments.UNFIT)
      return mark;
    boolean hasOwn = false;
    for (Object each : existing) {
      if (type.isInstance(each) && mark.equals(field.get(each)))
        return each;
      hasOwn |= type.isInstance(each);
    }
    // A new player would be equal to none of the game's.
    if (hasOwn)
      return Arguments.UNFIT;
    Object player = supplied.get(List.of(type, mark));
    if (player == null) {
      player = GameClass.of(type).make(List.of(), null, 0);
      if (player == null)
        return Arguments.UNFIT;
      field.set(player, mark);
      supplied.put(List.of(type, mark), player);
    }
    return player;
  }
}
