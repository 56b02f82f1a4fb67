package oxodriver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import oxodriver.GameDriver.Unfit;

/** An object such as a GameBoard stands for the board that it holds. */
final class GameHolder {
  private static final String HOLDER = "(?i).*(board|grid|field|tab|state).*";
  private static final String MEASURE = "(?i).*(size|rows|cols|columns|width|height)|n";
  private static final Map<Type, GameHolder> holders = new HashMap<>();

  private final Object object;
  final GameVariable board;

  private GameHolder(Object object, Field field) throws IllegalAccessException {
    this.object = object;
    board = new GameVariable(object, field, "holder." + field.getName());
  }

  /** The one for an argument of this type, or null. */
  static GameHolder of(Type type) throws IllegalAccessException {
    if (!holders.containsKey(type))
      holders.put(type, type instanceof Class ? make(GameClass.of((Class<?>) type)) : null);
    return holders.get(type);
  }

  private static GameHolder make(GameClass type) throws IllegalAccessException {
    Field board = boardOf(type);
    Object object = board != null && needsNoArguments(type) ? type.make(List.of(), null, 0) : null;
    return object == null ? null : new GameHolder(object, board);
  }

  /** Null unless the type is a class of the game whose whole state is one array or list. */
  static Field boardOf(GameClass type) {
    if (type == null || !type.name.matches(HOLDER))
      return null;
    Field board = null;
    for (Field field : type.fields) {
      boolean isContainer =
          field.getType().isArray() || List.class.isAssignableFrom(field.getType());
      boolean isFixed = Modifier.isFinal(field.getModifiers()) || field.getName().matches(MEASURE);
      if (Modifier.isStatic(field.getModifiers()) || (isFixed && !isContainer))
        continue;
      if (board != null || !isContainer)
        return null;
      board = field;
    }
    return board;
  }

  /** A size that oxo made up could make a right check miss lines. */
  private static boolean needsNoArguments(GameClass type) {
    for (Constructor<?> each : type.type.getDeclaredConstructors()) {
      if (each.getParameterCount() == 0)
        return true;
    }
    return false;
  }

  static Object holding(Object board, Type type) {
    try {
      GameHolder holder = of(type);
      if (holder == null)
        return Arguments.UNFIT;
      holder.board.set(board);
      return holder.object;
    } catch (Unfit | IllegalAccessException refused) {
      return Arguments.UNFIT;
    }
  }
}
