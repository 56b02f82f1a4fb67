// Compiled with a game: what its edited copy calls. GameGuard.cs answers.
using System;

static class OxoGame {
  public static readonly Func<bool> IsStuck = (Func<bool>)AppContext.GetData("oxo.stuck");
  public static readonly Func<bool> Connect = (Func<bool>)AppContext.GetData("oxo.connect");

  // A lambda that uses one local of Main makes the compiler keep them all in an object, its target.
  public static void Keep(Func<object> lambda) => AppContext.SetData("oxo.locals", lambda.Target);
}
