package oxodriver;

import static oxodriver.TypeNames.nameOf;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** A board with an object for each cell, such as Cell[][]. It stands for the marks in them. */
final class GameCells {
  private static final String PLACE = "(?i)_?(my)?(row|col(umn)?|[rcxyij]|index|id|pos(ition)?)";
  private static final String LOOKS = "(?i).*(winning|highlight).*|width|height|size";
  private static final String DRAWN = ".*(Image|Icon|Font|Rectangle|View(er)?|Panel|Frame|Window)";

  private final Object[] board;
  private final Field mark;

  private GameCells(Object[] board, Field mark) {
    this.board = board;
    this.mark = mark;
  }

  /** Null unless each cell has its own object, whose state is one mark, its place and its looks. */
  static GameCells of(Object value) {
    if (!(value instanceof Object[]))
      return null;
    Class<?> item = value.getClass().getComponentType();
    GameClass type = GameClass.of(item.isArray() ? item.getComponentType() : item);
    Field mark = type == null || type.type.isEnum() ? null : markOf(type);
    boolean fits =
        mark != null && areDistinct(value, Collections.newSetFromMap(new IdentityHashMap<>()));
    return fits ? new GameCells((Object[]) value, mark) : null;
  }

  private static Field markOf(GameClass cell) {
    Field mark = null;
    for (Field field : cell.fields) {
      boolean isPlace = field.getType() == int.class && field.getName().matches(PLACE);
      if (isPlace || isForDrawing(field) || Modifier.isStatic(field.getModifiers()))
        continue;
      if (mark != null)
        return null;
      mark = field;
    }
    return mark == null || Modifier.isFinal(mark.getModifiers()) ? null : mark;
  }

  private static boolean isForDrawing(Field field) {
    return field.getName().matches(LOOKS) || field.getType().getName().matches(DRAWN);
  }

  private static boolean areDistinct(Object value, Set<Object> seen) {
    if (!(value instanceof Object[]))
      return value != null && seen.add(value);
    for (Object item : (Object[]) value) {
      if (!areDistinct(item, seen))
        return false;
    }
    return true;
  }

  /** code.toml loops over the indices, and knows to by the comment. */
  String declaration(String target) {
    boolean hasRows = board instanceof Object[][];
    return target + (hasRows ? "[r][c]." : "[i].") + mark.getName() + '=' + nameOf(mark.getType())
        + (hasRows ? "[][]" : "[]") + " /* marks */";
  }

  Object get() throws IllegalAccessException {
    return marksIn(board);
  }

  private Object marksIn(Object part) throws IllegalAccessException {
    if (!(part instanceof Object[]))
      return mark.get(part);
    Object[] marks = new Object[Array.getLength(part)];
    for (int i = 0; i < marks.length; i++) marks[i] = marksIn(Array.get(part, i));
    return marks;
  }

  /** False if the value has another shape, or a mark of another type. */
  boolean set(Object given) throws IllegalAccessException {
    return set(board, given);
  }

  private boolean set(Object part, Object given) throws IllegalAccessException {
    if (!(part instanceof Object[])) {
      Object value = GameValues.CONVERTER.convert(given, mark.getType());
      if (value != Arguments.UNFIT)
        mark.set(part, value);
      return value != Arguments.UNFIT;
    }
    Object[] items = (Object[]) part;
    boolean fits = given instanceof List && ((List<?>) given).size() == items.length;
    for (int i = 0; fits && i < items.length; i++) fits = set(items[i], ((List<?>) given).get(i));
    return fits;
  }
}
