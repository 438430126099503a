package hbaselabs.worker;

import com.sun.source.util.JavacTask;
import hbaselabs.worker.protocol.CompileError;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;

/** Compiles against one class path. The copies of a compiler share its open jars. */
final class SourceCompiler {
  private static final List<String> OPTIONS =
      List.of("-g", "-proc:none", "-nowarn", "-Xprefer:source");
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  private final StandardJavaFileManager files;
  private final AtomicReference<List<Path>> activeClassPath;
  private final List<Path> classPath;
  private final List<Path> sourcePath;
  private final Consumer<JavacTask> taskInitializer;

  SourceCompiler(String classPath) {
    // This listener receives only encoding errors, which do not fail a Maven build either.
    this(
        JAVAC.getStandardFileManager(_ -> {}, Locale.ROOT, StandardCharsets.UTF_8),
        new AtomicReference<>(List.of()),
        parseClassPath(classPath),
        List.of(),
        _ -> {});
  }

  private SourceCompiler(
      StandardJavaFileManager files,
      AtomicReference<List<Path>> activeClassPath,
      List<Path> classPath,
      List<Path> sourcePath,
      Consumer<JavacTask> taskInitializer) {
    this.files = files;
    this.activeClassPath = activeClassPath;
    this.classPath = classPath;
    this.sourcePath = sourcePath;
    this.taskInitializer = taskInitializer;
  }

  private static List<Path> parseClassPath(String classPath) {
    return Stream.of(classPath.split(File.pathSeparator)).map(Path::of).toList();
  }

  /** Returns a copy with another class path. */
  SourceCompiler withClassPath(String otherClassPath) {
    return new SourceCompiler(
        files, activeClassPath, parseClassPath(otherClassPath), sourcePath, taskInitializer);
  }

  /**
   * Returns a copy that also sees {@code classes}, and compiles what it needs of {@code sources}.
   */
  SourceCompiler withDependencies(Path classes, List<Path> sources) {
    return new SourceCompiler(
        files,
        activeClassPath,
        Stream.concat(classPath.stream(), Stream.of(classes)).toList(),
        sources,
        taskInitializer);
  }

  /** Returns a copy that passes each compiler task to {@code initializer} before it runs. */
  SourceCompiler withTaskInitializer(Consumer<JavacTask> initializer) {
    return new SourceCompiler(files, activeClassPath, classPath, sourcePath, initializer);
  }

  /**
   * Excludes the files with errors, then those that depend on them, until the rest compiles.
   *
   * @return the sources that compiled
   */
  List<Path> compileExcludingErrors(List<Path> sources, Path output, List<CompileError> errors)
      throws IOException {
    if (sources.isEmpty()) {
      return List.of();
    }
    // Setting it discards javac's index of the packages, which takes milliseconds to rebuild.
    if (!classPath.equals(activeClassPath.get())) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      activeClassPath.set(classPath);
    }
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, sourcePath);
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
    List<Path> remaining = new ArrayList<>(sources);
    while (!remaining.isEmpty()) {
      List<CompileError> roundErrors =
          compile(remaining, errors.isEmpty() ? 0 : errors.getLast().round() + 1);
      if (roundErrors.isEmpty()) {
        break;
      }
      errors.addAll(roundErrors);
      Set<Path> failed =
          roundErrors.stream().map(error -> Path.of(error.file())).collect(Collectors.toSet());
      // If the errors are in a helper, compile each file alone to find those that depend on it.
      if (!remaining.removeAll(failed)
          && !remaining.removeIf(source -> !compile(List.of(source), 0).isEmpty())) {
        remaining.clear();
      }
      // javac has written the classes that precede the first error, and they may depend on it.
      FileUtils.cleanDirectory(output.toFile());
    }
    return remaining;
  }

  private List<CompileError> compile(List<Path> sources, int round) {
    List<Diagnostic<? extends JavaFileObject>> diagnostics = new ArrayList<>();
    var units = files.getJavaFileObjectsFromPaths(sources);
    var task =
        (JavacTask)
            JAVAC.getTask(Writer.nullWriter(), files, diagnostics::add, OPTIONS, null, units);
    taskInitializer.accept(task);
    task.call();
    return diagnostics.stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .map(diagnostic ->
            new CompileError(
                diagnostic.getSource() == null
                    ? sources.getFirst().toString()
                    : files.asPath(diagnostic.getSource()).toString(),
                Math.max(1, diagnostic.getLineNumber()),
                diagnostic.getMessage(Locale.ROOT),
                round))
        .toList();
  }
}
