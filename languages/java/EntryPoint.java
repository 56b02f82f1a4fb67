package oxodriver;

import static oxodriver.TypeNames.nameOf;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The method that is graded, and the class that it is called on. */
final class EntryPoint {
  /** Of two overloads that can take the arguments, the site calls the one with such a type. */
  private static final List<Class<?>> USUAL_TYPES =
      List.of(String[][].class, int[][].class, char[][].class, String.class, String[].class);
  private static final int FIRST_JDK_WITH_INSTANCE_MAIN = 25;

  final Class<?> owner;
  final Method method;
  final Type[] parameters;
  private final boolean isStatic;

  private EntryPoint(Class<?> owner, Method method) {
    this.owner = owner;
    this.method = method;
    parameters = method.getGenericParameterTypes();
    isStatic = Modifier.isStatic(method.getModifiers());
    method.setAccessible(true);
  }

  /** The same method among the classes of a new loader. */
  EntryPoint reloaded() throws ReflectiveOperationException {
    Loader loader = new Loader();
    Class<?> declarer = loader.loadClass(method.getDeclaringClass().getName());
    return new EntryPoint(loader.loadClass(owner.getName()),
        declarer.getDeclaredMethod(method.getName(), method.getParameterTypes()));
  }

  Object call(Object... arguments) throws ReflectiveOperationException {
    return method.invoke(isStatic ? null : newInstance(owner), arguments);
  }

  private static boolean isInner(Class<?> type) {
    return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
  }

  private static Constructor<?> plainConstructor(Class<?> type) throws NoSuchMethodException {
    return isInner(type) ? type.getDeclaredConstructor(type.getEnclosingClass())
                         : type.getDeclaredConstructor();
  }

  private static Object newInstance(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = plainConstructor(type);
    constructor.setAccessible(true);
    return isInner(type) ? constructor.newInstance(newInstance(type.getEnclosingClass()))
                         : constructor.newInstance();
  }

  /** Those that the class declares or inherits, unless they need an instance that cannot exist. */
  private static List<Method> methodsOf(Class<?> type, String name) {
    List<Method> all = new ArrayList<>();
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      all.addAll(Arrays.asList(each.getDeclaredMethods()));
    }
    all.addAll(Arrays.asList(type.getMethods()));
    List<Method> named = new ArrayList<>();
    for (Method method : all) {
      boolean isCallable =
          Modifier.isStatic(method.getModifiers()) || !Modifier.isAbstract(type.getModifiers());
      if (method.getName().equals(name) && !method.isSynthetic() && isCallable)
        named.add(method);
    }
    return named;
  }

  private static String signatureOf(String name, Executable code) {
    List<String> types = new ArrayList<>();
    for (Type type : code.getGenericParameterTypes()) types.add(nameOf(type));
    return name + '(' + String.join(", ", types) + ')';
  }

  void reportMismatch() {
    Records.report("mismatch", signatureOf(nameOf(owner) + '.' + method.getName(), method));
  }

  /** The launcher's choice: one with String[] comes before one without parameters. */
  private static Method mainOf(Class<?> type) {
    Method found = null;
    for (Method method : methodsOf(type, "main")) {
      if (Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class}))
        return method;
      boolean isLaunchable = method.getParameterCount() == 0
          && method.getReturnType() == void.class && !Modifier.isPrivate(method.getModifiers());
      if (found == null && isLaunchable)
        found = method;
    }
    return found;
  }

  /** Of the classes that have a main, the one that comes first in `preferred`. */
  static EntryPoint ofProgram(List<Class<?>> classes, List<String> preferred) {
    boolean isOldJdk = Runtime.version().feature() < FIRST_JDK_WITH_INSTANCE_MAIN;
    EntryPoint best = null;
    int bestRank = Integer.MAX_VALUE;
    for (Class<?> type : classes) {
      Method main = mainOf(type);
      if (main == null)
        continue;
      int rank =
          preferred.contains(nameOf(type)) ? preferred.indexOf(nameOf(type)) : preferred.size();
      // A helper that happens to be called main must not hide the real one.
      if (main.getParameterCount() == 0)
        rank += preferred.size() + 1;
      if (rank < bestRank) {
        best = new EntryPoint(type, main);
        bestRank = rank;
      }
    }
    String needs = " needs JDK 25 or later, and this is " + Runtime.version().feature();
    if (best == null) {
      Records.report("missing");
    } else if (isOldJdk && best.parameters.length == 0) {
      Records.report("refuse", "a main without String[]" + needs);
      return null;
    } else if (isOldJdk && !best.isStatic) {
      Records.report("note", "it is graded, though a main that is not static" + needs);
    }
    return best;
  }

  /** The overload that takes the arguments, or null. */
  private static Method bestOverload(Class<?> type, String name, String line) {
    Method best = null;
    for (Method method : methodsOf(type, name)) {
      if (Arguments.of(line, method.getGenericParameterTypes()) == null)
        continue;
      if (best == null || usualness(method) > usualness(best))
        best = method;
    }
    return best;
  }

  private static int usualness(Method method) {
    return USUAL_TYPES.indexOf(method.getParameterTypes()[0]);
  }

  /**
   * Null, after a record that says why, if there is none. People rename or nest the site's class to
   * keep many solutions in a project, so one other class will do.
   */
  static EntryPoint ofFunction(List<Class<?>> classes, String wanted, String name, String line) {
    List<Class<?>> named = new ArrayList<>();
    List<Class<?>> able = new ArrayList<>();
    for (Class<?> type : classes) {
      if (!methodsOf(type, name).isEmpty())
        named.add(type);
      if (bestOverload(type, name, line) != null)
        able.add(type);
    }
    Class<?> owner = choose(able.isEmpty() ? named : able, wanted);
    if (owner == null) {
      Records.report("missing");
      return null;
    }
    if (able.isEmpty()) {
      new EntryPoint(owner, methodsOf(owner, name).get(0)).reportMismatch();
      return null;
    }
    EntryPoint entry = new EntryPoint(owner, bestOverload(owner, name, line));
    return entry.reportBinding(wanted) ? entry : null;
  }

  private static Class<?> choose(List<Class<?>> candidates, String wanted) {
    List<Class<?>> alike = new ArrayList<>();
    for (Class<?> type : candidates) {
      if (nameOf(type).equals(wanted.isEmpty() ? "Main" : wanted))
        return type;
      if (type.getSimpleName().equals(wanted))
        alike.add(type);
    }
    List<Class<?>> left = alike.isEmpty() ? candidates : alike;
    return left.size() == 1 || (wanted.isEmpty() && !left.isEmpty()) ? left.get(0) : null;
  }

  /** False if no instance can be made. */
  private boolean reportBinding(String wanted) {
    for (Class<?> type = owner; !isStatic; type = type.getEnclosingClass()) {
      try {
        plainConstructor(type);
      } catch (NoSuchMethodException absent) {
        Records.report("refuse", nameOf(type) + " has no constructor without parameters");
        return false;
      }
      if (!isInner(type))
        break;
    }
    if (!wanted.isEmpty() && !owner.getSimpleName().equals(wanted))
      Records.report("moved", nameOf(owner), wanted);
    if (!wanted.isEmpty() && owner.isMemberClass()) {
      Records.report("note",
          "graded " + nameOf(owner) + ", but on the site the class must not be nested in another");
    }
    String how = isStatic ? "static" : isInner(owner) ? "inner" : "instance";
    Records.report("bound", how, nameOf(owner), method.getName(), nameOf(parameters[0]),
        nameOf(method.getGenericReturnType()));
    return true;
  }
}
