package oxodriver;

import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics;
import java.awt.Image;
import java.awt.event.WindowListener;
import java.awt.image.BufferedImage;
import javax.swing.JMenuBar;
import javax.swing.JRootPane;

/** Stands in for a window, which needs a screen. A method that it lacks ends a constructor. */
public class NoWindow extends Container {
  private final Container content = new Container();

  public NoWindow() {}

  public NoWindow(String title) {}

  public static void setDefaultLookAndFeelDecorated(boolean decorated) {}

  public Container getContentPane() {
    return content;
  }

  public JRootPane getRootPane() {
    return new JRootPane();
  }

  @Override
  public Graphics getGraphics() {
    return new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).getGraphics();
  }

  public void addWindowListener(WindowListener listener) {}

  public void dispose() {}

  public void pack() {}

  public void setAlwaysOnTop(boolean onTop) {}

  public void setContentPane(Container pane) {}

  public void setDefaultCloseOperation(int operation) {}

  public void setExtendedState(int state) {}

  public void setIconImage(Image icon) {}

  public void setJMenuBar(JMenuBar bar) {}

  public void setLocationByPlatform(boolean byPlatform) {}

  public void setLocationRelativeTo(Component other) {}

  public void setResizable(boolean resizable) {}

  public void setTitle(String title) {}

  public void setUndecorated(boolean undecorated) {}
}
