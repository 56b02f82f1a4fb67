package oxodriver;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lets a Swing game run with no screen. Swing is named only in text, as it is slow to load. */
final class Widgets {
  private static final String[] WINDOWS = {"javax/swing/JFrame", "javax/swing/JDialog",
      "javax/swing/JApplet", "java/awt/Frame", "java/applet/Applet"};
  private static final String STAND_IN = "oxodriver/NoWindow";
  /** The bytes after the tag of each kind of constant in a class file, except for text. */
  private static final int[] CONSTANT_SIZES = {
      0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
  private static final int TEXT_TAG = 1;

  private static boolean buttonsAreText;
  private static boolean disablesButtons;
  private static final List<Object> buttons = new ArrayList<>();
  private static int buttonsInUse;
  private static Method setText;
  private static Method setEnabled;

  /** The game is compiled with the real classes, so that it needs no method of the stand-in's. */
  static void replaceWindows() throws IOException {
    // A board of texts would be only a part of the state of a game that asks these.
    buttonsAreText =
        !Loader.mentionsAny("getIcon", "getBackground", "getForeground", "getClientProperty");
    disablesButtons = Loader.mentionsAny("setEnabled");
    // The stand-in is compiled only for a window that oxo has seen, and javac finds more files.
    if (!new File("classes", STAND_IN + ".class").exists())
      return;
    for (Map.Entry<String, byte[]> code : Loader.classes.entrySet()) {
      code.setValue(withoutWindows(code.getValue()));
    }
  }

  private static byte[] withoutWindows(byte[] code) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(code));
    ByteArrayOutputStream copy = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(copy);
    out.writeLong(in.readLong());
    int count = in.readUnsignedShort();
    out.writeShort(count);
    for (int index = 1; index < count; index++) {
      int tag = in.read();
      out.write(tag);
      if (tag == TEXT_TAG) {
        out.writeUTF(withoutWindows(in.readUTF()));
      } else {
        out.write(in.readNBytes(CONSTANT_SIZES[tag]));
        // A long or a double takes two places.
        index += CONSTANT_SIZES[tag] / Long.BYTES;
      }
    }
    in.transferTo(out);
    return copy.toByteArray();
  }

  private static String withoutWindows(String constant) {
    for (String window : WINDOWS) {
      constant =
          constant.equals(window) ? STAND_IN : constant.replace(window + ';', STAND_IN + ';');
    }
    return constant;
  }

  /** A check may write to a label that only the start of the game would have made. */
  static void supplyMissing(List<Object> objects) throws IllegalAccessException {
    for (Field field : GameClass.statics) supply(null, field);
    for (Object each : objects) {
      if (each == null)
        continue;
      for (Field field : GameClass.of(each.getClass()).fields) supply(each, field);
    }
  }

  private static void supply(Object holder, Field field) throws IllegalAccessException {
    String type = field.getType().getName();
    boolean isWidget = type.startsWith("javax.swing.J") || type.equals("oxodriver.NoWindow");
    if (!isWidget || Modifier.isFinal(field.getModifiers()) || field.get(holder) != null)
      return;
    try {
      field.set(holder, field.getType().getConstructor().newInstance());
    } catch (ReflectiveOperationException | LinkageError failed) {
      // It stays null, which matters only if the check uses it.
    }
  }

  static boolean needsAScreen(Throwable error) {
    return error.getClass().getName().startsWith("java.awt.");
  }

  /** Whether the type is a button that stands for its text, as a cell of the board. */
  static boolean isCell(Type type) {
    return buttonsAreText && type instanceof Class
        && ((Class<?>) type).getName().equals("javax.swing.JButton");
  }

  static Object textOf(Object button) throws ReflectiveOperationException {
    return button.getClass().getMethod("getText").invoke(button);
  }

  /** A new button takes longer than a whole line should. */
  static void reuseButtons() {
    buttonsInUse = 0;
  }

  static Object button(Class<?> type, String text) {
    try {
      if (buttonsInUse == buttons.size()) {
        setText = type.getMethod("setText", String.class);
        setEnabled = type.getMethod("setEnabled", boolean.class);
        buttons.add(type.getConstructor().newInstance());
      }
      setText.invoke(buttons.get(buttonsInUse), text);
      boolean isTaken = !text.isBlank() && !text.matches("[-_1-9]");
      setEnabled.invoke(buttons.get(buttonsInUse), !(disablesButtons && isTaken));
      return buttons.get(buttonsInUse++);
    } catch (ReflectiveOperationException failed) {
      return Arguments.UNFIT;
    }
  }
}
