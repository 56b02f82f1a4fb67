import java.util.ArrayList;
import java.util.List;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Does what javac does, but lets a public class be in a file of another name, as a copy is. */
class Compile {
  public static void main(String[] arguments) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
    List<String> options = new ArrayList<>();
    List<JavaFileObject> sources = new ArrayList<>();
    for (String argument : arguments) {
      if (argument.endsWith(".java")) {
        files.getJavaFileObjects(argument).forEach(file -> sources.add(ofAnyName(file)));
      } else if (!argument.startsWith("-J")) {
        options.add(argument);
      }
    }
    System.exit(compiler.getTask(null, files, null, options, null, sources).call() ? 0 : 1);
  }

  private static JavaFileObject ofAnyName(JavaFileObject file) {
    return new ForwardingJavaFileObject<>(file) {
      @Override
      public boolean isNameCompatible(String name, Kind kind) {
        // The compiler also asks whether a file is module-info or package-info.
        return !name.endsWith("-info");
      }
    };
  }
}
