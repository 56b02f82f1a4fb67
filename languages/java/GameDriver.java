package oxodriver;

import static oxodriver.TypeNames.nameOf;

import java.io.File;
import java.io.FileInputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Calls the methods of a Java game. ../games.md has the protocol. */
public class GameDriver extends GameHooks {
  private static final String PRINTED = "<printed>";
  private static final Printed printed = new Printed();
  private static final Set<Method> bound = new HashSet<>();

  /** Says why a line cannot be done. Most probes end so, and a stack trace would slow them. */
  static final class Unfit extends Exception {
    Unfit(String reason) {
      super(reason, null, false, false);
    }
  }

  private static String[] answer(List<?> line) throws Unfit, ReflectiveOperationException {
    GameClass owner = GameClass.named((String) line.get(0));
    String name = (String) line.get(1);
    List<?> given = (List<?>) line.get(4);
    Widgets.reuseButtons();

    List<?> constructorArguments = (List<?>) line.get(2);
    if (given == null) {
      GameClass type = name.isEmpty() ? GameClass.simplyNamed((String) line.get(5)) : null;
      if (type != null)
        return GameValues.recordOfType(type);
      if (line.get(5).equals("Color") && GameClass.simplyNamed("Color") == null)
        return Colours.RECORD_OF_TYPE;
      Object colour = Colours.named((String) line.get(5));
      if (colour != Arguments.UNFIT)
        return GameValues.recordOf(colour);
      GameScope scope =
          GameScope.enter(owner, owner.needsAnObject(name) ? constructorArguments : null);
      return run(line, scope, null, null);
    }
    for (Method method : owner.methods(name)) {
      if (method.getParameterCount() != given.size())
        continue;
      GameScope scope = GameScope.enter(owner, isStatic(method) ? null : constructorArguments);
      Object[] arguments =
          GameValues.CONVERTER.convertAll(given, method.getGenericParameterTypes());
      if (arguments != null)
        return run(line, scope, method, arguments);
    }
    throw new Unfit("there is no method " + name + " that takes these arguments");
  }

  /** Sets the line's variables, calls the method unless it is null, and gives the reply. */
  private static String[] run(List<?> line, GameScope scope, Method method, Object[] arguments)
      throws Unfit, ReflectiveOperationException {
    String reported = (String) line.get(5);
    List<GameVariable> variables = new ArrayList<>();
    for (Object each : (List<?>) line.get(3)) {
      List<?> pair = (List<?>) each;
      GameVariable variable = scope.variable((String) pair.get(0));
      variable.set(pair.get(1));
      variables.add(variable);
    }
    boolean reportsAVariable = !reported.isEmpty() && !reported.equals(PRINTED);
    if (reportsAVariable)
      variables.add(scope.variable(reported));

    Object result = null;
    printed.reset();
    if (method != null) {
      Object instance = isStatic(method) ? null : scope.instance();
      if (bound.add(method))
        reportBinding(scope.owner, method, variables);
      try {
        result = method.invoke(instance, arguments);
      } catch (InvocationTargetException failure) {
        Throwable error = failure.getCause();
        boolean isUnknown = error instanceof LinkageError || Widgets.needsAScreen(error)
            || (error instanceof NullPointerException && scope.hasNullsBeside(variables));
        if (ending == null)
          return isUnknown ? unknown(error) : Records.ofError(error);
      }
    }
    if (!reported.isEmpty() && ending != null && Arrays.asList(ending).contains(READS_INPUT))
      ending = null;
    if (reported.equals(PRINTED)) {
      if (ending != null && ending[0].equals("exit"))
        ending = null;
      result = printed.text();
    }
    return GameValues.recordOf(reportsAVariable ? scope.variable(reported).get() : result);
  }

  private static boolean isStatic(Method method) {
    return Modifier.isStatic(method.getModifiers());
  }

  private static void reportBinding(GameClass owner, Method method, List<GameVariable> variables)
      throws IllegalAccessException {
    List<String> types = new ArrayList<>();
    for (Type type : method.getGenericParameterTypes()) types.add(nameOf(type));
    for (GameVariable variable : variables) types.add(variable.declaration());
    for (Type type : method.getGenericParameterTypes()) {
      if (GameHolder.of(type) != null)
        types.add(GameHolder.of(type).board.declaration());
    }
    String how = owner.isImplicit() ? "function" : isStatic(method) ? "static" : "instance";
    Records.report("bound", how, owner.name, method.getName(), String.join(";", types),
        nameOf(method.getGenericReturnType()));
  }

  public static void main(String[] arguments) throws Exception {
    byte[] job = new FileInputStream("/dev/fd/4").readAllBytes();
    System.setProperty("java.awt.headless", "true");
    System.setIn(new NoInput());
    System.setOut(new PrintStream(printed, false, StandardCharsets.UTF_8));
    System.setErr(System.out);
    Loader.readClasses(new File("classes"), "");
    Widgets.replaceWindows();
    try {
      GameClass.loadAll();
    } catch (ReflectiveOperationException | LinkageError | RuntimeException error) {
      Records.report("refuse", "oxo cannot load it: " + error);
      Runtime.getRuntime().halt(0);
    }
    Records.report("ready");
    for (String switched : new String(job, StandardCharsets.UTF_8).split("\n")) {
      String line = Switch.take(switched);
      if (line.isEmpty())
        continue;
      String[] reply;
      ending = null;
      try {
        reply = answer(JsonReader.itemsOf(line));
      } catch (Unfit unfit) {
        reply = new String[] {"unfit", unfit.getMessage()};
      } catch (Throwable error) {
        reply = unknown(error);
      }
      Records.reportUpTo(GameValues.LONGEST_VALUE, ending == null ? reply : ending);
    }
    Runtime.getRuntime().halt(0);
  }
}
