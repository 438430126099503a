package hbaselabs.testkit.internal.process;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** Creates temporary directories named by process id, and deletes those of dead processes. */
public final class TempDirectories {
  private static final String PREFIX = "hbase-labs-pid";
  private static final Pattern NAME_PATTERN = Pattern.compile(PREFIX + "(\\d{1,18})-.*");

  private static final Pattern SAFE_PATH =
      Pattern.compile(Platform.IS_WINDOWS ? "(\\w:)?[\\w/\\\\.+-]+" : "[\\w/.+-]+");

  private TempDirectories() {}

  /**
   * Creates a directory, which the caller deletes. Its parent is a directory of the whole system if
   * {@code java.io.tmpdir} is longer than {@code maxParentLength}, or has characters that HDFS does
   * not escape in a URI.
   */
  public static Path create(int maxParentLength) throws IOException {
    String configured = System.getProperty("java.io.tmpdir");
    boolean usable =
        configured.length() <= maxParentLength && SAFE_PATH.matcher(configured).matches();
    return createIn(
        Path.of(usable ? configured : Platform.IS_WINDOWS ? System.getenv("ProgramData") : "/tmp"));
  }

  /** Creates a directory that only its owner can access. */
  static Path createIn(Path parent) throws IOException {
    deleteAbandoned(parent);
    return Files.createTempDirectory(parent, PREFIX + ProcessHandle.current().pid() + "-");
  }

  private static void deleteAbandoned(Path parent) throws IOException {
    try (DirectoryStream<Path> directories = Files.newDirectoryStream(parent, PREFIX + "*")) {
      for (Path directory : directories) {
        Matcher name = NAME_PATTERN.matcher(directory.getFileName().toString());
        if (name.matches() && !isRunning(Long.parseLong(name.group(1)))) {
          FileUtils.deleteQuietly(directory.toFile());
        }
      }
    }
  }

  /** A zombie process, common in containers, is still listed but has no command. */
  private static boolean isRunning(long pid) {
    return ProcessHandle.of(pid).flatMap(process -> process.info().command()).isPresent();
  }
}
