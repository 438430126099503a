package hbaselabs.cli.config;

import hbaselabs.testkit.internal.config.LabProperty;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The options that apply to every command. All paths are absolute.
 *
 * @param home the directory that holds the launcher and the harness
 * @param buildDirectory each module's build directory, relative to the module
 * @param courseDirectory the directory that holds {@code labs/}; {@code home}, except in tests
 * @param clusterDirectory the value of {@code --cluster}: an external cluster's configuration
 */
public record CliOptions(
    Path home, String buildDirectory, Path courseDirectory, Optional<Path> clusterDirectory) {
  /** Reads the system properties that the launcher sets. */
  public static CliOptions fromSystemProperties() {
    String home = LabProperty.HOME.read().orElse(".");
    return new CliOptions(
        toAbsolutePath(home),
        LabProperty.BUILD.read().orElse("target/lab"),
        toAbsolutePath(LabProperty.COURSE.read().orElse(home)),
        Optional.empty());
  }

  public CliOptions withClusterDirectory(Path directory) {
    return new CliOptions(
        home, buildDirectory, courseDirectory, Optional.of(directory.toAbsolutePath()));
  }

  public boolean usesExternalCluster() {
    return clusterDirectory.isPresent();
  }

  /** Returns the directory for progress, saved work and logs. */
  public Path getStateDirectory() {
    return courseDirectory.resolve(".lab");
  }

  public Path getLogFile(String name) {
    return getStateDirectory().resolve("logs").resolve(name + ".log");
  }

  private static Path toAbsolutePath(String path) {
    return Path.of(path).toAbsolutePath().normalize();
  }
}
