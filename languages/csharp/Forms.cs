// Compiled with a game that was written for Windows Forms: as much of that as a check needs. The
// code that uses any other part is left out.
// A project for .NET 6 or later imports it by itself.
global using System.Windows.Forms;

namespace System.Windows.Forms;

public class Control {
  public string Text = "";
}

public class Form : Control;

public class Label : Control;

public partial class Button : Control;

public static class MessageBox {
  public static void Show(string text, string caption = "") => Console.WriteLine(text);
}
