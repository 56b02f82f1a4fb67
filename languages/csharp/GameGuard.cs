using System;
using System.IO;
using System.Text;
using System.Threading;

// Stops a game's code where it would start to play.
static class GameGuard {
  // A constructor whose while loops turn more often than this is taken to be playing.
  public const int MostTurns = 10_000;
  public const string ReadsInput = "it reads input";
  const int MostPrinted = 500;
  const int StackBytes = 16 << 20;

  // The reply to a line that was cut short. It is fixed at once, since a throw may be caught.
  public static string[] Ending;
  public static readonly StringBuilder Printed = new();

  static readonly SemaphoreSlim Stopped = new(0);
  static Thread loader;
  static bool isLoading;
  static int turnsLeft;

  sealed class NoInput : TextReader {
    public override int Read() => throw Stop(ReadsInput);
    public override int Peek() => Read();
  }

  // Keeps the start of what a line prints.
  sealed class Output : TextWriter {
    public override Encoding Encoding => Records.Utf8;

    public override void Write(char character) {
      if (Printed.Length < MostPrinted) Printed.Append(character);
    }
  }

  public static void Install() {
    Console.SetIn(new NoInput());
    Console.SetOut(new Output());
    Console.SetError(TextWriter.Null);
    AppContext.SetData("oxo.stuck", (Func<bool>)IsStuck);
    AppContext.SetData("oxo.connect", (Func<bool>)(() => throw Stop("it uses the network")));
    AppContext.SetData("oxo.exit", (Action<int>)(status => {
      Ending ??= ["exit", status.ToString()];
      throw Stop("exit");
    }));
  }

  static bool IsStuck() {
    if (isLoading && --turnsLeft < 0) throw Stop("it starts the game");
    return Ending != null;
  }

  // No exception gets past every catch, so the thread that loads is left asleep instead.
  static Exception Stop(string reason) {
    if (Thread.CurrentThread == loader) {
      Stopped.Release();
      Thread.Sleep(Timeout.Infinite);
    }
    Ending ??= ["thrown", "Unknown", reason, ""];
    return new OperationCanceledException(reason);
  }

  // For a static constructor, which would hold its class's lock for ever if it slept.
  // The result is why it failed, or null.
  public static Exception LoadHere(Action load, int turns) {
    (isLoading, turnsLeft) = (true, turns);
    try {
      load();
      return null;
    } catch (Exception error) {
      return error;
    } finally {
      (isLoading, Ending) = (false, null);
    }
  }

  // Returns when `load` ends, fails or starts to play.
  public static void LoadAside(Action load, int turns) {
    loader = new Thread(() => {
      LoadHere(load, turns);
      Stopped.Release();
    }, StackBytes);
    loader.Start();
    Stopped.Wait();
    (isLoading, Ending) = (false, null);
  }
}
