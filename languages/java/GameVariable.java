package oxodriver;

import static oxodriver.TypeNames.nameOf;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Objects;
import oxodriver.GameDriver.Unfit;

/** A field that a path leads to, and the object that has it. */
final class GameVariable {
  private final Object holder;
  final Field field;
  /** How a test writes it. */
  private final String target;
  private final GameCells cells;

  GameVariable(Object holder, Field field, String target) throws IllegalAccessException {
    this.holder = holder;
    this.field = field;
    this.target = target;
    cells = GameCells.of(field.get(holder));
  }

  GameVariable(Field staticField) throws IllegalAccessException {
    this(null, staticField, prefixOf(staticField.getDeclaringClass()) + staticField.getName());
  }

  private static String prefixOf(Class<?> type) {
    return GameClass.of(type).isImplicit() ? "" : nameOf(type) + '.';
  }

  boolean isStatic() {
    return Modifier.isStatic(field.getModifiers());
  }

  private boolean isFinal() {
    return Modifier.isFinal(field.getModifiers());
  }

  /** A field of the object that this one holds, or null. */
  GameVariable part(String name) throws IllegalAccessException {
    Object value = get();
    GameClass type = value == null || value instanceof Enum ? null : GameClass.of(value.getClass());
    Field part = type == null ? null : type.field(name);
    return part == null ? null : new GameVariable(value, part, target + '.' + name);
  }

  /** A test cannot assign to a final array or list, so code.toml has to know of one. */
  String declaration() {
    if (cells != null)
      return cells.declaration(target);
    Field mark = GamePlayers.markOf(field.getType());
    if (mark != null)
      return target + '.' + mark.getName() + '=' + nameOf(mark.getType());
    String type = nameOf(field.getGenericType());
    boolean isContainer = type.endsWith("]") || type.endsWith(">");
    return target + '=' + (isFinal() && isContainer ? "final " : "") + type;
  }

  Object get() throws IllegalAccessException {
    return cells == null ? field.get(holder) : cells.get();
  }

  void set(Object given) throws Unfit, IllegalAccessException {
    if (cells != null) {
      if (!cells.set(given))
        throw new Unfit("the value does not fit the cells of " + target);
      return;
    }
    Object value = GameValues.CONVERTER.convert(given, field.getGenericType());
    if (value == Arguments.UNFIT)
      throw new Unfit("the value does not fit " + target);
    try {
      if (!isStatic() || !isFinal()) {
        field.set(holder, value);
      } else if (!Objects.equals(get(), value)) {
        if (!hasSameShape(get(), value) || !GameSnapshot.overwrite(get(), value))
          throw new Unfit(target + " is final, and cannot hold the value");
      }
    } catch (IllegalAccessException | UnsupportedOperationException refused) {
      throw new Unfit(target + " cannot be changed");
    }
  }

  private static boolean hasSameShape(Object one, Object other) {
    if (one == null || other == null)
      return false;
    if (!one.getClass().isArray())
      return true;
    int length = Array.getLength(one);
    if (length != Array.getLength(other))
      return false;
    boolean hasRows = length > 0 && one instanceof Object[][] && Array.get(one, 0) != null;
    return !hasRows || hasSameShape(Array.get(one, 0), Array.get(other, 0));
  }
}
