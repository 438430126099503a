package hbaselabs.testkit.internal.diagnostics;

import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.process.PortablePaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Finds the frames of the code under test in a stack: those whose source file is in its directory.
 */
public final class SourceLocator {
  private static final List<String> LIBRARY_PREFIXES =
      List.of(
          "org.apache.",
          "java.",
          "jdk.",
          "org.junit.",
          "org.assertj.",
          "hbaselabs.testkit.internal.");

  private SourceLocator() {}

  /** Returns the location nearest to where the error, or its deepest cause, was thrown. */
  public static Optional<String> findLocation(Throwable error) {
    return ExceptionUtils.getThrowableList(error).reversed().stream()
        .flatMap(cause -> findLocation(cause.getStackTrace()).stream())
        .findFirst();
  }

  /** Returns the innermost location of the code under test. */
  public static Optional<String> findLocation(StackTraceElement[] stack) {
    return Stream.of(stack)
        .filter(SourceLocator::isCodeUnderTest)
        .findFirst()
        .map(SourceLocator::formatFrame);
  }

  /** Formats a frame as {@code path:line}, which terminals and editors turn into a link. */
  public static String formatFrame(StackTraceElement frame) {
    return (isCodeUnderTest(frame) ? formatPath(resolveSourceFile(frame)) : frame.getFileName())
        + ":"
        + frame.getLineNumber();
  }

  /** Returns the line number of a {@code path:line}. */
  public static int parseLine(String location) {
    return Integer.parseInt(location.substring(location.lastIndexOf(':') + 1));
  }

  public static String formatPath(Path file) {
    return PortablePaths.relativize(TestkitOptions.get().attempt().sourceRoot(), file);
  }

  public static boolean isCodeUnderTest(StackTraceElement frame) {
    return frame.getFileName() != null
        && !isLibraryClass(frame.getClassName())
        && Files.isRegularFile(resolveSourceFile(frame));
  }

  /** Spares the file system a lookup for nearly every frame of every RPC. */
  public static boolean isLibraryClass(String className) {
    return LIBRARY_PREFIXES.stream().anyMatch(className::startsWith);
  }

  private static Path resolveSourceFile(StackTraceElement frame) {
    String className = frame.getClassName();
    String packagePath = className.substring(0, className.lastIndexOf('.') + 1).replace('.', '/');
    return TestkitOptions.get()
        .attempt()
        .sourceDirectory()
        .resolve("java")
        .resolve(packagePath + frame.getFileName());
  }
}
