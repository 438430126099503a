package hbaselabs.worker;

import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.worker.protocol.CompileError;
import hbaselabs.worker.protocol.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;

/**
 * A private copy of an attempt's files. The answer keeps its path relative to the source root, so a
 * source location in the copy is also valid for the original.
 */
final class AttemptDirectory implements AutoCloseable {
  private final Request.RunAttempt attempt;
  private final Path directory;
  private final Map<Path, String> namesByFile = new TreeMap<>();

  AttemptDirectory(Path parent, Request.RunAttempt attempt) throws IOException {
    this.attempt = attempt;
    directory = Files.createTempDirectory(Files.createDirectories(parent), "attempt");
    for (var entry : attempt.files().entrySet()) {
      String[] parts = entry.getKey().split("/", 2);
      Path file =
          (parts[0].equals("main") ? getSourceDirectory() : getTestDirectory()).resolve(parts[1]);
      Files.createDirectories(file.getParent());
      Files.write(file, entry.getValue());
      namesByFile.put(file, entry.getKey());
    }
    for (Path output : List.of(getAnswerOutput(), getTestOutput(), getPrivateTestOutput())) {
      Files.createDirectory(output);
    }
  }

  Path getSourceRoot() {
    return directory.resolve("root");
  }

  Path getSourceDirectory() {
    return getSourceRoot()
        .resolve(Path.of(attempt.sourceRoot()).relativize(Path.of(attempt.sourceDirectory())));
  }

  Path getTestDirectory() {
    return directory.resolve("test");
  }

  Path getAnswerOutput() {
    return directory.resolve("classes");
  }

  Path getTestOutput() {
    return directory.resolve("test-classes");
  }

  Path getPrivateTestOutput() {
    return directory.resolve("private-test-classes");
  }

  List<Path> listAnswerSources() {
    Path javaDirectory = getSourceDirectory().resolve("java");
    return namesByFile.keySet().stream()
        .filter(file -> file.startsWith(javaDirectory) && file.toString().endsWith(".java"))
        .toList();
  }

  /** Returns the name that {@code file} has in the request, or else its path. */
  String getRequestName(Path file) {
    return namesByFile.getOrDefault(file, file.toString());
  }

  /** Returns {@code error} with the name that its file has in the request. */
  CompileError restorePaths(CompileError error) {
    return new CompileError(
        getRequestName(Path.of(error.file())),
        error.line(),
        restorePaths(error.message()),
        error.round());
  }

  /** A shell, for example, quotes the absolute path of the script that it runs. */
  Failure restorePaths(Failure failure) {
    return failure.withMessage(restorePaths(failure.message()));
  }

  private String restorePaths(String text) {
    return text.replace(getSourceRoot().toString(), attempt.sourceRoot());
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(directory.toFile());
  }
}
