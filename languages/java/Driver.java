package oxodriver;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Runs a Java solution. ../drivers.md has the protocol. */
public final class Driver {
  private static final int LONGEST_FIELD = 1000;
  private static final PrintStream REAL_OUT = System.out;
  /** Classes that mention one of these can leave state outside their loader. */
  private static final String[] LASTING = {"java/io/FileDescriptor", "/dev/std", "setProperty",
      "setDefault", "getRuntime", "java/util/concurrent/Executor"};

  private static final Map<String, byte[]> classes = new TreeMap<>();
  private static OutputStream records;
  private static boolean fresh;
  private static boolean isProgram;
  private static ByteArrayOutputStream printed;
  private static volatile String[] ending;

  private static final class Loader extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] code = classes.get(name);
      if (code == null)
        return Class.forName(name, false, Driver.class.getClassLoader());
      synchronized (this) {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, code, 0, code.length);
      }
    }
  }

  /** Keeps the start of the output. The rest goes where the limit on output is measured. */
  private static final class Capture extends ByteArrayOutputStream {
    @Override
    public synchronized void write(int character) {
      write(new byte[] {(byte) character}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) {
      int kept = Math.min(length, LONGEST_FIELD - count);
      super.write(bytes, start, kept);
      if (kept < length)
        REAL_OUT.write(bytes, start + kept, length - kept);
    }
  }

  /** Stands in for System.exit. The ending is fixed here, since the throw may be caught. */
  public static void exit(int status) {
    if (isProgram && !fresh)
      System.exit(status);
    end(status);
    throw new Error("exit");
  }

  private static synchronized void end(int status) {
    if (ending != null)
      return;
    ending = isProgram && status == 0
        ? new String[] {"output", new String(printed.toByteArray(), StandardCharsets.UTF_8)}
        : new String[] {"exit", Integer.toString(status)};
  }

  private static synchronized void fail(Throwable error) {
    if (ending != null)
      return;
    while (
        (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)
        && error.getCause() != null) {
      error = error.getCause();
    }
    StringBuilder types = new StringBuilder();
    for (Class<?> type = error.getClass(); type != null; type = type.getSuperclass()) {
      types.append(type.getSimpleName()).append(' ');
    }
    String line = "";
    for (StackTraceElement frame : error.getStackTrace()) {
      if (!classes.containsKey(frame.getClassName()))
        continue;
      line = Integer.toString(frame.getLineNumber());
      break;
    }
    String message = error.getMessage() == null ? "" : error.getMessage();
    ending = new String[] {"thrown", types.toString(), message, line};
  }

  private static void report(String... record) throws IOException {
    StringBuilder text = new StringBuilder();
    for (String field : record) {
      field = field.substring(0, Math.min(field.length(), LONGEST_FIELD));
      text.append(field.replace('\u001e', '?').replace('\u001f', '?')).append('\u001f');
    }
    text.setCharAt(text.length() - 1, '\u001e');
    records.write(text.toString().getBytes(StandardCharsets.UTF_8));
  }

  private static String[] describe(Object value) {
    if (value instanceof Enum)
      return new String[] {"member", ((Enum<?>) value).name()};
    String tag = value instanceof Boolean                       ? "bool"
        : value instanceof String || value instanceof Character ? "text"
        : value instanceof Number                               ? "int"
                                                                : "other";
    return new String[] {tag, String.valueOf(value)};
  }

  private static Object makeBoard(String line, String shape) {
    String[] rows = line.split("\t");
    if (shape.equals("string"))
      return String.join("", rows);
    if (shape.equals("strings"))
      return rows;
    char[][] characters = new char[rows.length][];
    int[][] numbers = new int[rows.length][];
    for (int row = 0; row < rows.length; row++) {
      characters[row] = rows[row].toCharArray();
      if (!shape.equals("numbers"))
        continue;
      String[] cells = rows[row].split(",");
      numbers[row] = new int[cells.length];
      for (int i = 0; i < cells.length; i++) numbers[row][i] = Integer.parseInt(cells[i]);
    }
    return shape.equals("numbers") ? numbers : characters;
  }

  /**
   * The name of the class that has the method, or null. A program's is Main if it can be. People
   * rename or nest the site's class to keep many solutions in a project, so one other will do.
   */
  private static String findOwner(String owner, String name, Class<?> parameter) throws Exception {
    List<String> found = new ArrayList<>();
    for (String candidate : classes.keySet()) {
      try {
        new Loader().loadClass(candidate).getDeclaredMethod(name, parameter);
        found.add(candidate);
      } catch (NoSuchMethodException absent) {
        continue;
      }
    }
    String wanted = owner.isEmpty() ? "Main" : owner;
    if (found.contains(wanted))
      return wanted;
    if (found.stream().anyMatch(each -> each.endsWith("$" + wanted)))
      found.removeIf(each -> !each.endsWith("$" + wanted));
    if (found.isEmpty() || (found.size() > 1 && !owner.isEmpty()))
      return null;
    if (!owner.isEmpty())
      report("moved", found.get(0).replace('$', '.'), owner);
    return found.get(0);
  }

  private static boolean hasStaticState() throws ClassNotFoundException {
    Loader loader = new Loader();
    for (String name : classes.keySet()) {
      Class<?> type = loader.loadClass(name);
      for (Field field : type.getDeclaredFields()) {
        boolean constant = Modifier.isFinal(field.getModifiers())
            && (field.getType().isPrimitive() || field.getType() == String.class);
        if (constant || field.isSynthetic() || field.isEnumConstant())
          continue;
        if (Modifier.isStatic(field.getModifiers()) || type.isEnum())
          return true;
      }
    }
    return false;
  }

  private static boolean mentions(String... words) {
    for (byte[] code : classes.values()) {
      String text = new String(code, StandardCharsets.ISO_8859_1);
      for (String word : words) {
        if (text.contains(word))
          return true;
      }
    }
    return false;
  }

  private static Object newInstance(Class<?> type) throws Exception {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass())
                                         : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(newInstance(type.getEnclosingClass()))
                   : constructor.newInstance();
  }

  private static Object call(Method method, Object argument) throws Exception {
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    return method.invoke(isStatic ? null : newInstance(method.getDeclaringClass()), argument);
  }

  private static void joinOtherThreads() throws InterruptedException {
    Thread[] threads = new Thread[Thread.activeCount() + 1];
    for (int i = Thread.enumerate(threads); i-- > 0 && ending == null;) {
      if (threads[i] == Thread.currentThread() || threads[i].isDaemon())
        continue;
      threads[i].join();
      joinOtherThreads();
    }
  }

  private static Method load(String owner, String name, Class<?> parameter) throws Exception {
    Method method = new Loader().loadClass(owner).getDeclaredMethod(name, parameter);
    method.setAccessible(true);
    return method;
  }

  private static void runProgram(Method main) throws InterruptedException {
    try {
      call(main, new String[0]);
    } catch (Throwable error) {
      fail(error);
    }
    joinOtherThreads();
  }

  private static void runJobs(
      String[] jobs, String shape, String owner, String name, Class<?> parameter) throws Exception {
    boolean reloads = fresh && (isProgram || hasStaticState());
    Method method = null;
    for (String job : jobs) {
      if (reloads || method == null)
        method = load(owner, name, parameter);
      ending = null;
      if (isProgram) {
        byte[] input = (job.replace('\t', '\n') + '\n').getBytes(StandardCharsets.UTF_8);
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(printed = new Capture()));
        runProgram(method);
        end(0);
      } else {
        try {
          String[] answer = describe(call(method, makeBoard(job, shape)));
          if (ending == null)
            ending = answer;
        } catch (Throwable error) {
          fail(error);
        }
      }
      report(ending);
    }
  }

  public static void main(String[] arguments) throws Exception {
    fresh = arguments[0].equals("fresh");
    isProgram = arguments[1].equals("program");
    String shape = arguments[2];
    String name = isProgram ? "main" : arguments[3];
    records = new FileOutputStream("/dev/fd/3", true);
    String job =
        new String(new FileInputStream("/dev/fd/4").readAllBytes(), StandardCharsets.UTF_8);
    for (java.io.File file : new java.io.File(arguments[5]).listFiles()) {
      if (file.isFile()) {
        classes.put(file.getName().replace(".class", ""), Files.readAllBytes(file.toPath()));
      }
    }

    Class<?> parameter = isProgram ? String[].class : makeBoard("0", shape).getClass();
    String owner = findOwner(arguments[4], name, parameter);
    if (owner == null || (fresh && mentions(LASTING))) {
      report(owner == null ? "missing" : "isolate");
      return;
    }
    Thread.setDefaultUncaughtExceptionHandler(new Thread.UncaughtExceptionHandler() {
      @Override
      public void uncaughtException(Thread thread, Throwable error) {
        fail(error);
      }
    });
    report("ready");
    if (isProgram && !fresh) {
      runProgram(load(owner, name, parameter));
      if (ending != null)
        report(ending);
      System.exit(ending == null ? 0 : 1);
    }
    runJobs(job.split("\n"), shape, owner, name, parameter);
    Runtime.getRuntime().halt(0);
  }
}
