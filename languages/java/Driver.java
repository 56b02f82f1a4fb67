package oxodriver;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Runs a Java solution. ../drivers.md has the protocol. */
public final class Driver {
  private static final PrintStream REAL_OUT = System.out;
  private static final int MILLISECONDS_TO_UNWIND = 300;

  private static boolean fresh;
  private static boolean isProgram;
  private static ByteArrayOutputStream printed;
  private static volatile String[] ending;

  /** Keeps the start of the output. The rest goes where the limit on output is measured. */
  private static final class Capture extends ByteArrayOutputStream {
    @Override
    public synchronized void write(int character) {
      write(new byte[] {(byte) character}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) {
      int kept = Math.min(length, Records.LONGEST_FIELD - count);
      super.write(bytes, start, kept);
      if (kept < length)
        REAL_OUT.write(bytes, start + kept, length - kept);
    }
  }

  /** Serves every board, since java.lang.IO keeps a reader of the first stream that it sees. */
  private static final class Input extends ByteArrayInputStream {
    private final boolean isReadByIO = Loader.mentionsAny("java/lang/IO");

    Input() {
      super(new byte[0]);
    }

    synchronized void replaceWith(byte[] bytes) throws ReflectiveOperationException {
      // That reader may hold the rest of the last board.
      while (isReadByIO && count > 0
          && Class.forName("java.lang.IO").getMethod("readln").invoke(null) != null) {
      }
      buf = bytes;
      count = bytes.length;
      pos = 0;
      mark = 0;
    }
  }

  private static final class Watch extends Thread implements Thread.UncaughtExceptionHandler {
    /** Runs if a fresh program reaches the real System.exit, by a way that no edit has found. */
    @Override
    public void run() {
      Records.report("isolate");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
      end(Records.ofError(error));
    }
  }

  /** Stands in for System.exit. The ending is fixed here, since the throw may be caught. */
  public static void exit(int status) {
    if (isProgram && !fresh)
      System.exit(status);
    end(ofExit(status));
    throw new Error("exit");
  }

  private static String[] ofExit(int status) {
    return isProgram && status == 0
        ? new String[] {"output", printed.toString(StandardCharsets.UTF_8)}
        : new String[] {"exit", Integer.toString(status)};
  }

  private static synchronized void end(String[] record) {
    if (ending == null)
      ending = record;
  }

  /** A thread that would keep the program running, or null. */
  private static Thread anotherThread() {
    Thread[] threads = new Thread[Thread.activeCount() + 1];
    for (int i = Thread.enumerate(threads); i-- > 0;) {
      if (threads[i] != Thread.currentThread() && !threads[i].isDaemon())
        return threads[i];
    }
    return null;
  }

  private static void joinOtherThreads() throws InterruptedException {
    for (Thread other; ending == null && (other = anotherThread()) != null;) other.join();
  }

  /** A thread that has called exit is still unwinding, and must not meet the next board. */
  private static boolean otherThreadsEnd() throws InterruptedException {
    for (Thread other; (other = anotherThread()) != null;) {
      other.join(MILLISECONDS_TO_UNWIND);
      if (other.isAlive())
        return false;
    }
    return true;
  }

  private static void runProgram(EntryPoint main) throws InterruptedException {
    try {
      main.call(main.parameters.length == 0 ? new Object[0] : new Object[] {new String[0]});
    } catch (Throwable error) {
      end(Records.ofError(error));
    }
    joinOtherThreads();
  }

  private static void runProgramOn(String line, Input input, EntryPoint main) throws Exception {
    input.replaceWith((line.replace('\t', '\n') + '\n').getBytes(StandardCharsets.UTF_8));
    System.setIn(input);
    System.setOut(new PrintStream(printed = new Capture()));
    runProgram(main);
    end(ofExit(0));
  }

  private static void runJob(String[] lines, EntryPoint entry, boolean reloads) throws Exception {
    Input input = new Input();
    for (String switched : lines) {
      String line = Switch.take(switched);
      if (reloads)
        entry = entry.reloaded();
      ending = null;
      Object[] arguments = isProgram ? null : Arguments.of(line, entry.parameters);
      if (isProgram) {
        runProgramOn(line, input, entry);
      } else if (arguments == null) {
        entry.reportMismatch();
        return;
      } else {
        try {
          end(Records.ofValue(entry.call(arguments)));
        } catch (Throwable error) {
          end(Records.ofError(error));
        }
      }
      Records.report(ending);
      if (isProgram && !otherThreadsEnd()) {
        Records.report("isolate");
        return;
      }
    }
  }

  /** Takes MODE, KIND, CLASS.NAME, and the classes to look in for a main, with commas between. */
  public static void main(String[] arguments) throws Exception {
    fresh = arguments[0].equals("fresh");
    isProgram = arguments[1].equals("program");
    String[] wanted = arguments[2].split("\\.", -1);
    byte[] job = new FileInputStream("/dev/fd/4").readAllBytes();
    String[] lines = new String(job, StandardCharsets.UTF_8).split("\n");
    Loader.readClasses(new File("classes"), "");
    Loader loader = new Loader();
    List<Class<?>> classes = loader.ownClasses();
    EntryPoint entry = isProgram
        ? EntryPoint.ofProgram(classes, Arrays.asList(arguments[3].split(",")))
        : EntryPoint.ofFunction(classes, wanted[0], wanted[1], Switch.take(lines[0]));
    if (entry == null)
      return;
    if (fresh && Loader.mayLeaveState()) {
      Records.report("isolate");
      return;
    }
    Thread.setDefaultUncaughtExceptionHandler(new Watch());
    Records.report("ready");
    if (isProgram && !fresh) {
      runProgram(entry);
      if (ending != null)
        Records.report(ending);
      System.exit(ending == null ? 0 : 1);
    }
    if (isProgram)
      Runtime.getRuntime().addShutdownHook(new Watch());
    runJob(lines, entry, fresh && (isProgram || loader.hasStaticState()));
    Runtime.getRuntime().halt(0);
  }
}
