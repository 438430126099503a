package hbaselabs.cli.course;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.util.List;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Parses Java source with javac, without compiling it. */
public final class JavaParser {
  /** Without a processor path, javac would search every jar of the CLI for plugins. */
  private static final List<String> OPTIONS = List.of("-proc:none", "--processor-path", "");

  private JavaParser() {}

  public static JavacTask createTask(
      List<JavaFileObject> sources, DiagnosticListener<JavaFileObject> listener) {
    return (JavacTask)
        ToolProvider.getSystemJavaCompiler().getTask(null, null, listener, OPTIONS, null, sources);
  }

  public static List<ClassTree> listTopLevelTypes(CompilationUnitTree unit) {
    return unit.getTypeDecls().stream()
        .filter(ClassTree.class::isInstance)
        .map(ClassTree.class::cast)
        .toList();
  }
}
