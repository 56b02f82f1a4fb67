package oxodriver;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Each instance has the solution's classes anew, and so has static fields of its own. */
final class Loader extends ClassLoader {
  static final String SOURCE = "OxoSolution.java";
  /** Classes that mention one of these can leave state outside their loader. */
  private static final String[] LASTING = {"java/io/FileDescriptor", "/dev/std", "setProperty",
      "setDefault", "getRuntime", "java/util/concurrent/Executor"};
  static final Map<String, byte[]> classes = new TreeMap<>();

  static void readClasses(File folder, String prefix) throws IOException {
    for (File file : folder.listFiles()) {
      String name = prefix + file.getName();
      if (file.isFile()) {
        try (InputStream code = new FileInputStream(file)) {
          classes.put(name.substring(0, name.lastIndexOf('.')), code.readAllBytes());
        }
      } else if (!name.equals(Loader.class.getPackageName())) {
        readClasses(file, name + '.');
      }
    }
  }

  static boolean mentions(byte[] code, String word) {
    return new String(code, StandardCharsets.ISO_8859_1).contains(word);
  }

  static boolean mentionsAny(String... words) {
    for (byte[] code : classes.values()) {
      for (String word : words) {
        if (mentions(code, word))
          return true;
      }
    }
    return false;
  }

  static boolean mayLeaveState() {
    return mentionsAny(LASTING);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] code = classes.get(name);
    if (code == null)
      return Class.forName(name, false, Loader.class.getClassLoader());
    synchronized (this) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }
  }

  /** The named classes of the graded file. A neighbour may hold a solution of its own. */
  List<Class<?>> ownClasses() throws ClassNotFoundException {
    List<Class<?>> own = new ArrayList<>();
    for (String name : classes.keySet()) {
      Class<?> type = loadClass(name);
      if (mentions(classes.get(name), SOURCE) && type.getCanonicalName() != null)
        own.add(type);
    }
    return own;
  }

  boolean hasStaticState() throws ClassNotFoundException {
    for (String name : classes.keySet()) {
      Class<?> type = loadClass(name);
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
}
