package hbaselabs.cli.cluster;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.testkit.internal.config.ClusterProperties;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * {@code .lab/cluster}: the client configuration of the running cluster, and the lock that its
 * command holds.
 */
public record ClientConfigDirectory(Path path) {
  private static final String PROPERTIES_FILE = "cluster-properties";

  /** Shows errors, and the warning that has a failed job's exception. */
  private static final String LOG_CONFIGURATION =
      """
      log4j.rootLogger=ERROR,console
      log4j.logger.org.apache.hadoop.mapred.LocalJobRunner=WARN
      log4j.appender.console=org.apache.log4j.ConsoleAppender
      log4j.appender.console.target=System.err
      log4j.appender.console.layout=org.apache.log4j.SimpleLayout
      """;

  public static ClientConfigDirectory of(CliOptions options) {
    return new ClientConfigDirectory(options.getStateDirectory().resolve("cluster"));
  }

  /**
   * Returns empty if another JVM holds the lock. Closing the channel, or the JVM's exit, releases
   * it.
   */
  public Optional<FileChannel> tryLock() throws IOException {
    Files.createDirectories(path);
    var channel =
        FileChannel.open(
            path.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (channel.tryLock() == null) {
      channel.close();
      return Optional.empty();
    }
    return Optional.of(channel);
  }

  /**
   * Check this before connecting: the port in a stale configuration may belong to another program.
   */
  boolean isClusterRunning() throws IOException {
    Optional<FileChannel> lock = tryLock();
    if (lock.isPresent()) {
      lock.get().close();
    }
    return lock.isEmpty();
  }

  /** Returns whether the running cluster was started with all of {@code required}. */
  boolean hasProperties(ClusterProperties required) {
    return ClusterProperties.parse(SourceTree.readText(path.resolve(PROPERTIES_FILE)))
        .values()
        .entrySet()
        .containsAll(required.values().entrySet());
  }

  /**
   * Deletes the previous cluster's address, and writes the class path for a user's own programs.
   */
  public void resetFiles(HarnessBuild build, ClusterProperties properties) throws IOException {
    Files.writeString(path.resolve(PROPERTIES_FILE), properties.formatEntries());
    Files.deleteIfExists(path.resolve("hbase-site.xml"));
    Files.writeString(
        path.resolve("classpath"),
        Stream.concat(
                Stream.of(path), build.readProgramClassPath(/* includeHarness= */ false).stream())
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator)));
    Files.writeString(path.resolve("log4j.properties"), LOG_CONFIGURATION);
  }
}
