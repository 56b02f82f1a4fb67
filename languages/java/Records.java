package oxodriver;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;

/** Turns values and errors into records, and writes them. */
final class Records {
  static final int LONGEST_FIELD = 1000;
  private static OutputStream stream;

  static void report(String... record) {
    reportUpTo(LONGEST_FIELD, record);
  }

  static synchronized void reportUpTo(int longestField, String... record) {
    StringBuilder text = new StringBuilder();
    for (String field : record) {
      field = field.substring(0, Math.min(field.length(), longestField));
      text.append(field.replace('\u001e', '?').replace('\u001f', '?')).append('\u001f');
    }
    text.setCharAt(text.length() - 1, '\u001e');
    try {
      if (stream == null)
        stream = new FileOutputStream("/dev/fd/3", true);
      stream.write(text.toString().getBytes(StandardCharsets.UTF_8));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  static String[] ofValue(Object value) {
    if (value instanceof Enum)
      return new String[] {"member", ((Enum<?>) value).name()};
    String tag = value instanceof Boolean                       ? "bool"
        : value instanceof String || value instanceof Character ? "text"
        : value instanceof Number                               ? "int"
                                                                : "other";
    return new String[] {tag, String.valueOf(value)};
  }

  static String[] ofError(Throwable error) {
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
      if (line.isEmpty() && Loader.SOURCE.equals(frame.getFileName()))
        line = Integer.toString(frame.getLineNumber());
    }
    String message = error.getMessage() == null ? "" : error.getMessage();
    return new String[] {"thrown", types.toString(), message, line};
  }
}
