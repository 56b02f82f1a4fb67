// Compiled only with a game that turns buttons off, as it does when it puts a mark on one.
namespace System.Windows.Forms;

public partial class Button {
  public bool Enabled {
    get => string.IsNullOrWhiteSpace(Text);
    set { }
  }
}
