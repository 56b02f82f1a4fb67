package oxodriver;

import java.lang.reflect.Type;

/** Writes types as source code does. */
final class TypeNames {
  /** As code in the same package names it. */
  static String nameOf(Class<?> type) {
    return (type.isMemberClass() ? nameOf(type.getEnclosingClass()) + '.' : "")
        + type.getSimpleName();
  }

  static String nameOf(Type type) {
    return type.getTypeName().replace("java.lang.", "").replace("java.util.", "").replace('$', '.');
  }
}
