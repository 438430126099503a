package hbaselabs.testkit.internal.config;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The testkit's system properties, read once. {@link LabProperty} describes each. */
public record TestkitOptions(
    Path logFile,
    String logLevel,
    Optional<Path> externalClusterDirectory,
    int timeoutFactor,
    boolean useYarn,
    boolean startEagerly,
    boolean printReport,
    Optional<Path> archiveDirectory,
    Optional<Path> dataDirectory,
    boolean serveWebUi,
    Attempt attempt) {
  private static volatile @Nullable TestkitOptions current;

  /**
   * The options that a worker changes from one attempt to the next.
   *
   * @param labId such as {@code 05-paging}; empty outside a lab
   * @param toolsDirectory holds the jars of HBase's shell or of Hive
   */
  public record Attempt(
      String labId, Path sourceDirectory, Path sourceRoot, Path toolsDirectory, long seed) {
    /** Returns an id such as {@code 05.2}, or the number alone outside a lab. */
    public String formatTaskId(int taskNumber) {
      return (labId.isEmpty() ? "" : labId.split("-", 2)[0] + ".") + taskNumber;
    }
  }

  public static TestkitOptions get() {
    TestkitOptions options = current;
    return options != null ? options : initialize();
  }

  public static synchronized void setAttempt(Attempt attempt) {
    TestkitOptions old = get();
    current =
        new TestkitOptions(
            old.logFile,
            old.logLevel,
            old.externalClusterDirectory,
            old.timeoutFactor,
            old.useYarn,
            old.startEagerly,
            old.printReport,
            old.archiveDirectory,
            old.dataDirectory,
            old.serveWebUi,
            attempt);
  }

  public boolean usesExternalCluster() {
    return externalClusterDirectory.isPresent();
  }

  private static synchronized TestkitOptions initialize() {
    if (current == null) {
      // Maven runs tests in the module's directory, not in the user's working directory.
      Path baseDirectory = readPath(LabProperty.BASE, "");
      current =
          new TestkitOptions(
              readPath(LabProperty.LOG, "target/cluster.log"),
              LabProperty.LOG_LEVEL.read().orElse("WARN"),
              LabProperty.CLUSTER.read().map(baseDirectory::resolve),
              LabProperty.TIMEOUT_FACTOR.read().map(TestkitOptions::parseTimeoutFactor).orElse(1),
              readBoolean(LabProperty.YARN),
              readBoolean(LabProperty.WARM),
              readBoolean(LabProperty.REPORT),
              LabProperty.ARCHIVE.read().map(Path::of),
              LabProperty.DATA.read().map(Path::of),
              readBoolean(LabProperty.WEB),
              new Attempt(
                  LabProperty.ID.read().orElse(""),
                  readPath(LabProperty.SOURCES, "src/main"),
                  readPath(LabProperty.ROOT, ""),
                  Path.of("target/tools").toAbsolutePath(),
                  LabProperty.SEED.read().map(TestkitOptions::parseSeed).orElse(Defaults.SEED)));
    }
    return current;
  }

  private static Path readPath(LabProperty property, String defaultPath) {
    return Path.of(property.read().orElse(defaultPath)).toAbsolutePath().normalize();
  }

  private static boolean readBoolean(LabProperty property) {
    return property.read().map(Boolean::parseBoolean).orElse(false);
  }

  private static int parseTimeoutFactor(String text) {
    if (!text.matches("[1-9]\\d{0,2}")) {
      throw new IllegalArgumentException(
          "-Dlab.timeoutFactor must be an integer from 1 to 999, not '" + text + "'");
    }
    return Integer.parseInt(text);
  }

  private static long parseSeed(String text) {
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException _) {
      throw new IllegalArgumentException("-Dlab.seed must be an integer, not '" + text + "'");
    }
  }
}
