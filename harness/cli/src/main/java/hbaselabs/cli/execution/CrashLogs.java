package hbaselabs.cli.execution;

import hbaselabs.cli.io.AtomicFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;

/** Keeps the logs of a failed worker, which the next worker would overwrite. */
final class CrashLogs {
  private static final int MAX_FILE_BYTES = 10 << 20;

  private CrashLogs() {}

  /**
   * Saves the JVM's output, its fatal error report and the cluster's log in a new directory beside
   * {@code logFile}, and returns that directory.
   *
   * @param startTime when the worker started; an older {@code logFile} is another worker's
   */
  static Path save(Path logFile, Instant startTime, Path workingDirectory, String jvmOutput)
      throws IOException {
    Path directory = AtomicFiles.createNumberedDirectory(logFile.resolveSibling("crashes"));
    Files.writeString(directory.resolve("jvm-output.log"), jvmOutput);
    // Some file systems round a modification time down to two seconds.
    if (logFile.toFile().lastModified() >= startTime.minusSeconds(2).toEpochMilli()) {
      copyInto(directory, logFile);
    }
    // Null if the worker has deleted its directory.
    File[] reports =
        workingDirectory.toFile().listFiles((_, name) -> name.startsWith("hs_err_pid"));
    if (reports != null && reports.length > 0) {
      copyInto(directory, reports[0].toPath());
    }
    return directory;
  }

  /**
   * The code under test can create these files, so links are not followed and sizes are limited.
   */
  private static void copyInto(Path directory, Path file) throws IOException {
    if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
        Files.write(directory.resolve(file.toFile().getName()), in.readNBytes(MAX_FILE_BYTES));
      }
    }
  }
}
