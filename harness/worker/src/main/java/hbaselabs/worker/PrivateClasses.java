package hbaselabs.worker;

import hbaselabs.testkit.internal.config.GradingMode;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.worker.protocol.CompileError;
import hbaselabs.worker.protocol.PrivateTestSources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/** An attempt's compiled private tests. Their sources are on disk only while they compile. */
final class PrivateClasses {
  private final PrivateTestSources sources;
  private final AttemptDirectory directory;
  private final Path sourceDirectory;
  private final Map<String, Failure> failuresByTestClass = new HashMap<>();

  private PrivateClasses(PrivateTestSources sources, AttemptDirectory directory) {
    this.sources = sources;
    this.directory = directory;
    sourceDirectory = directory.getTestDirectory().resolveSibling("private-test");
  }

  /** Compiles the private tests of the tasks whose public classes are {@code testClasses}. */
  static PrivateClasses compile(
      PrivateTestSources sources,
      List<String> testClasses,
      AttemptDirectory directory,
      SourceCompiler compiler)
      throws IOException {
    var classes = new PrivateClasses(sources, directory);
    try {
      classes.compileSources(testClasses, compiler);
    } finally {
      FileUtils.deleteDirectory(classes.sourceDirectory.toFile());
    }
    return classes;
  }

  private void compileSources(List<String> testClasses, SourceCompiler compiler)
      throws IOException {
    for (var entry : sources.files().entrySet()) {
      Path file = sourceDirectory.resolve(entry.getKey());
      Files.createDirectories(file.getParent());
      Files.writeString(file, entry.getValue());
    }
    List<CompileError> errors = new ArrayList<>();
    List<Path> compiledFiles =
        compiler
            .withDependencies(
                directory.getAnswerOutput(),
                List.of(
                    directory.getTestDirectory().resolve("java"), sourceDirectory.resolve("java")))
            .compileExcludingErrors(
                testClasses.stream().flatMap(testClass -> listFiles(testClass).stream()).toList(),
                directory.getPrivateTestOutput(),
                errors);
    Optional<CompileError> collision = findNameCollision();
    if (collision.isPresent()) {
      // It would replace the answer's class in the public tests too.
      FileUtils.cleanDirectory(directory.getPrivateTestOutput().toFile());
    }
    for (String testClass : testClasses) {
      for (Path file : listFiles(testClass)) {
        Optional<CompileError> error =
            compiledFiles.contains(file) ? collision : Optional.of(findError(errors, file));
        error.ifPresent(cause -> failuresByTestClass.putIfAbsent(testClass, createFailure(cause)));
      }
    }
  }

  private List<Path> listFiles(String testClass) {
    return getClassNames(testClass).stream().map(this::getSourceFile).toList();
  }

  private Path getSourceFile(String className) {
    return sourceDirectory.resolve("java/" + className.replace('.', '/') + ".java");
  }

  private Optional<CompileError> findNameCollision() throws IOException {
    return ClassFiles.listNames(directory.getPrivateTestOutput()).stream()
        .filter(name -> Files.exists(ClassFiles.getFile(directory.getAnswerOutput(), name)))
        .findFirst()
        .map(name ->
            new CompileError(
                getSourceFile(name).toString(), 1, "the answer also has a class named " + name, 0));
  }

  /** A file that has no error of its own depends on a helper that has. */
  private static CompileError findError(List<CompileError> errors, Path file) {
    return errors.stream()
        .filter(error -> error.file().equals(file.toString()))
        .findFirst()
        .orElse(errors.getFirst());
  }

  /** The student could not have seen this error, so in grading it is not a verdict. */
  private Failure createFailure(CompileError error) {
    String file =
        directory
            .restorePaths(error)
            .file()
            .replace(sourceDirectory.toString(), sources.directory());
    return Failure.of(
            GradingMode.isEnabled() ? FailureKind.NEEDS_REVIEW : FailureKind.COMPILE_ERROR,
            "A private test does not compile: " + error.message())
        .withTestName("Compiling")
        .withSourceLocation(file + ":" + error.line());
  }

  /** Returns the private classes of the task whose public class is {@code testClass}. */
  List<String> getClassNames(String testClass) {
    return sources.classesByTestClass().getOrDefault(testClass, List.of());
  }

  /** Returns why that task's private classes cannot run. */
  Optional<Failure> findCompileFailure(String testClass) {
    return Optional.ofNullable(failuresByTestClass.get(testClass));
  }
}
