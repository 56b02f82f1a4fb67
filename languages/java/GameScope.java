package oxodriver;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import oxodriver.GameDriver.Unfit;

/** What a method can see: its object, the objects around that, and the static fields. */
final class GameScope {
  private static final Map<List<Object>, GameScope> scopes = new HashMap<>();
  private static GameSnapshot loaded;

  final GameClass owner;
  /** The object of each class from the owner outwards, for as long as they have one. */
  private final List<Object> objects = new ArrayList<>();
  private final GameSnapshot snapshot;
  private final Map<String, GameVariable> variables = new HashMap<>();

  private GameScope(GameClass owner, List<?> arguments) throws ReflectiveOperationException {
    this.owner = owner;
    if (arguments != null)
      make(owner, arguments);
    Widgets.supplyMissing(objects);
    snapshot = new GameSnapshot(objects);
  }

  /** Puts everything back as it was after loading. Null `arguments` make no object. */
  static GameScope enter(GameClass owner, List<?> arguments) throws ReflectiveOperationException {
    List<Object> key = Arrays.asList(owner, arguments);
    GameScope scope = scopes.get(key);
    if (scope == null) {
      if (loaded == null)
        loaded = new GameSnapshot(List.of());
      loaded.restore();
      scope = new GameScope(owner, arguments);
      scopes.put(key, scope);
    }
    scope.snapshot.restore();
    GamePlayers.existing = scope.snapshot.players;
    return scope;
  }

  private Object make(GameClass type, List<?> arguments) {
    Object made = type.make(arguments, type.isInner() ? make(type.outer(), List.of()) : null, 0);
    objects.add(0, made);
    return made;
  }

  Object instance() throws Unfit {
    if (objects.get(0) == null)
      throw new Unfit("no object of " + owner.name + " can be made with these arguments");
    return objects.get(0);
  }

  /** Whether the start of the game, which did not run, may have had more to fill in. */
  boolean hasNullsBeside(List<GameVariable> given) {
    Set<Field> others = new HashSet<>(snapshot.fieldsWithNulls);
    for (GameVariable each : given) others.remove(each.field);
    return !others.isEmpty();
  }

  GameVariable variable(String path) throws Unfit, IllegalAccessException {
    if (!variables.containsKey(path))
      variables.put(path, find(path.replaceFirst("^(this|super)\\.", "").split("\\.")));
    if (variables.get(path) == null)
      throw new Unfit(path + " is no variable");
    return variables.get(path);
  }

  private GameVariable find(String[] parts) throws IllegalAccessException {
    GameVariable variable = visible(parts[0]);
    int next = 1;
    // The path may start with the names of classes, as Game.Mark.X does.
    for (; variable == null && next < parts.length; next++) {
      variable = parts[next - 1].equals("this") ? visible(parts[next])
                                                : staticOf(parts[next - 1], parts[next]);
    }
    if (variable == null && parts.length == 1)
      return onlyOneCalled(parts[0]);
    for (; variable != null && next < parts.length; next++) variable = variable.part(parts[next]);
    Field held =
        variable == null ? null : GameHolder.boardOf(GameClass.of(variable.field.getType()));
    return held == null ? variable : variable.part(held.getName());
  }

  private GameVariable visible(String name) throws IllegalAccessException {
    int level = 0;
    for (GameClass each = owner; each != null; each = each.outer(), level++) {
      Field field = each.field(name);
      if (field == null)
        continue;
      if (Modifier.isStatic(field.getModifiers()))
        return new GameVariable(field);
      if (level >= objects.size() || objects.get(level) == null)
        return null;
      String holder = each.isImplicit() ? "" : level == 0 ? "game." : each.name + ".this.";
      return new GameVariable(objects.get(level), field, holder + name);
    }
    return null;
  }

  private static GameVariable staticOf(String type, String name) throws IllegalAccessException {
    for (GameClass each : GameClass.all) {
      Field field = each.type.getSimpleName().equals(type) ? each.field(name) : null;
      if (field != null && Modifier.isStatic(field.getModifiers()))
        return new GameVariable(field);
    }
    return null;
  }

  /** A check may lead to a method of another class, which names its own fields without a path. */
  private GameVariable onlyOneCalled(String name) throws IllegalAccessException {
    List<GameVariable> found = new ArrayList<>();
    for (Field field : GameClass.statics) {
      if (field.getName().equals(name))
        found.add(new GameVariable(field));
    }
    for (Field field : owner.fields) {
      GameVariable holder = visible(field.getName());
      GameVariable part = holder == null ? null : holder.part(name);
      if (part != null && !part.isStatic())
        found.add(part);
    }
    return found.size() == 1 ? found.get(0) : null;
  }
}
