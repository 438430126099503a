package hbaselabs.testkit.internal.process;

import hbaselabs.testkit.internal.config.TestkitOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The directory for this JVM's scripts and extracted native libraries. It is the scratch directory,
 * unless that is on a {@code noexec} file system. It is deleted at exit, or by the next run.
 */
public final class ExecutableDirectory {
  private static @Nullable Path instance;

  private ExecutableDirectory() {}

  public static synchronized Path get() throws IOException {
    if (instance == null) {
      Path scratch = ScratchDirectory.get();
      instance = allowsExecution(scratch) ? scratch : createFallback(scratch);
    }
    return instance;
  }

  /** Returns {@code scratch} if no directory allows execution, since most tests need none. */
  private static Path createFallback(Path scratch) {
    for (Path parent :
        List.of(
            TestkitOptions.get().logFile().resolveSibling(""),
            Path.of("/dev/shm"),
            Path.of("/var/tmp"))) {
      try {
        Path directory = TempDirectories.createIn(parent);
        if (allowsExecution(directory)) {
          Runtime.getRuntime()
              .addShutdownHook(
                  new Thread(
                      () -> FileUtils.deleteQuietly(directory.toFile()), "delete-executables"));
          return directory;
        }
        Files.delete(directory);
      } catch (IOException _) {
        // This parent is missing or read-only.
      }
    }
    return scratch;
  }

  private static boolean allowsExecution(Path directory) throws IOException {
    Path probe = Files.createFile(directory.resolve("exec-probe"));
    try {
      return probe.toFile().setExecutable(true) && Files.isExecutable(probe);
    } finally {
      Files.delete(probe);
    }
  }
}
