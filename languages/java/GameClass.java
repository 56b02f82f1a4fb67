package oxodriver;

import static oxodriver.TypeNames.nameOf;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import oxodriver.GameDriver.Unfit;

/** A class of a game: its members, and how to make an object of it. */
final class GameClass {
  /** Those of the graded file come first, and then its neighbours'. */
  static final List<GameClass> all = new ArrayList<>();
  /** The static fields of every class whose initialiser succeeded. */
  static final List<Field> statics = new ArrayList<>();

  private static final Map<String, GameClass> byName = new HashMap<>();
  private static final Map<Class<?>, GameClass> byType = new HashMap<>();
  /** Two classes may each take the other as a constructor's parameter. */
  private static final int DEEPEST_ARGUMENT = 2;

  final Class<?> type;
  final String name;
  /** With those that it inherits from the game's other classes. */
  final List<Field> fields = new ArrayList<>();
  /** Null unless it is a player's class. */
  final Field mark;
  private final Map<String, List<Method>> methods = new HashMap<>();

  private GameClass(Class<?> type) {
    this.type = type;
    name = nameOf(type);
    for (Class<?> each = type; each != null && isOfTheGame(each); each = each.getSuperclass()) {
      for (Field field : each.getDeclaredFields()) {
        field.setAccessible(true);
        if (!field.isSynthetic())
          fields.add(field);
      }
      for (Method method : each.getDeclaredMethods()) {
        method.setAccessible(true);
        methods.putIfAbsent(method.getName(), new ArrayList<>());
        if (!method.isSynthetic())
          methods.get(method.getName()).add(method);
      }
    }
    mark = GamePlayers.findMark(this);
  }

  static void loadAll() throws ClassNotFoundException {
    Loader loader = new Loader();
    for (Map.Entry<String, byte[]> code : Loader.classes.entrySet()) {
      Class<?> type = loader.loadClass(code.getKey());
      if (type.isAnonymousClass() || type.isLocalClass() || type.isSynthetic())
        continue;
      all.add(
          Loader.mentions(code.getValue(), Loader.SOURCE) ? 0 : all.size(), new GameClass(type));
    }
    for (GameClass each : all) {
      byName.putIfAbsent(each.isImplicit() ? "" : each.name, each);
      byType.put(each.type, each);
    }
    byName.putIfAbsent("", new GameClass(Void.class));
    for (GameClass each : all) each.initialise();
  }

  private void initialise() throws ClassNotFoundException {
    List<Field> own = new ArrayList<>();
    for (Field field : fields) {
      if (Modifier.isStatic(field.getModifiers()) && field.getDeclaringClass() == type)
        own.add(field);
    }
    if (own.isEmpty())
      return;
    GameHooks.startLoading(null);
    try {
      Class.forName(type.getName(), true, type.getClassLoader());
      statics.addAll(own);
    } catch (Error error) {
      Throwable cause = error.getCause() == null ? error : error.getCause();
      Records.report("note", "the static fields of " + name + " could not be set up: " + cause);
    }
    GameHooks.finishLoading();
  }

  private static boolean isOfTheGame(Class<?> type) {
    return type.getClassLoader() instanceof Loader;
  }

  /** Null if the type is not one of the game's. */
  static GameClass of(Class<?> type) {
    return byType.get(type);
  }

  static GameClass named(String name) throws Unfit {
    if (!byName.containsKey(name))
      throw new Unfit("there is no class " + name);
    return byName.get(name);
  }

  /** Null if no class has that name, without those of the classes around it. */
  static GameClass simplyNamed(String name) {
    for (GameClass each : all) {
      if (each.type.getSimpleName().equals(name))
        return each;
    }
    return null;
  }

  /** Methods outside any class, which JDK 25 allows, get a class that is named for the file. */
  boolean isImplicit() {
    return Loader.SOURCE.equals(name + ".java");
  }

  boolean isInner() {
    return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
  }

  GameClass outer() {
    return of(type.getEnclosingClass());
  }

  List<Method> methods(String wanted) {
    return methods.getOrDefault(wanted, List.of());
  }

  boolean needsAnObject(String method) {
    for (Method each : methods(method)) {
      if (!Modifier.isStatic(each.getModifiers()))
        return true;
    }
    return false;
  }

  /** Null if there is none. */
  Field field(String wanted) {
    for (Field field : fields) {
      if (field.getName().equals(wanted))
        return field;
    }
    return null;
  }

  /** The object as far as its constructor got, or null. `outer` is for an inner class. */
  Object make(List<?> given, Object outer, int depth) {
    if (!isOfTheGame(type) || type.isEnum() || Modifier.isAbstract(type.getModifiers()))
      return null;
    Constructor<?> best = null;
    Object[] arguments = null;
    for (Constructor<?> each : type.getDeclaredConstructors()) {
      if (best != null && each.getParameterCount() >= best.getParameterCount())
        continue;
      Object[] fitting = argumentsFor(each, given, outer, depth);
      if (fitting != null) {
        best = each;
        arguments = fitting;
      }
    }
    if (best == null)
      return null;
    best.setAccessible(true);
    GameHooks.startLoading(type);
    try {
      GameHooks.keep(best.newInstance(arguments));
    } catch (ReflectiveOperationException | LinkageError stopped) {
      // The check may need only what the constructor did before this.
    }
    return GameHooks.finishLoading();
  }

  private Object[] argumentsFor(
      Constructor<?> constructor, List<?> given, Object outer, int depth) {
    int first = isInner() ? 1 : 0;
    Object[] arguments = new Object[constructor.getParameterCount()];
    List<?> values = given.isEmpty() ? Collections.nCopies(arguments.length - first, null) : given;
    if (first + values.size() != arguments.length)
      return null;
    Arrays.fill(arguments, 0, first, outer);
    for (int i = first; i < arguments.length; i++) {
      Object value = values.get(i - first);
      Type wanted = constructor.getParameters()[i].getParameterizedType();
      arguments[i] = value == null ? harmless(constructor.getParameterTypes()[i], depth)
                                   : GameValues.CONVERTER.convert(value, wanted);
      if (arguments[i] == Arguments.UNFIT)
        return null;
    }
    return arguments;
  }

  /** A number is zero, because a size that was guessed could make a right check miss lines. */
  private static Object harmless(Class<?> type, int depth) {
    if (type.isPrimitive())
      return Array.get(Array.newInstance(type, 1), 0);
    if (type == String.class)
      return "";
    GameClass own = of(type);
    boolean isMade = own != null && !own.isInner() && depth < DEEPEST_ARGUMENT;
    return isMade ? own.make(List.of(), null, depth + 1) : null;
  }
}
