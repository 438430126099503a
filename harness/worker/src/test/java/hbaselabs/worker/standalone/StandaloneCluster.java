package hbaselabs.worker.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import hbaselabs.testkit.internal.cluster.ClusterLog;
import hbaselabs.testkit.internal.config.LabProperty;
import hbaselabs.testkit.internal.process.ChildJvm;
import hbaselabs.testkit.internal.process.DaemonThreads;
import hbaselabs.worker.protocol.ClusterStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;

/** {@link ClusterMain} in a child JVM, with two sample tables. Closing it is {@code kill -9}. */
final class StandaloneCluster implements AutoCloseable {
  private final Path workDirectory;
  private final Process process;
  private final Future<String> statusLine;

  /**
   * Returns at once.
   *
   * @param commandPrefix precedes the java command
   */
  StandaloneCluster(Path testDirectory, List<String> commandPrefix, String... flags)
      throws IOException {
    workDirectory = Files.createTempDirectory(testDirectory, "run");
    List<String> command = new ArrayList<>(commandPrefix);
    command.addAll(ChildJvm.buildCommand(flags));
    Collections.addAll(
        command,
        "-Xmx640m",
        "-Djava.io.tmpdir=" + testDirectory,
        LabProperty.LOG.toFlag(workDirectory.resolve("cluster.log")),
        "-cp",
        System.getProperty("java.class.path"),
        ClusterMain.class.getName(),
        workDirectory.toString(),
        "User",
        "Fruit");
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    statusLine = DaemonThreads.submit("cluster-status", process.inputReader(UTF_8)::readLine);
  }

  static StandaloneCluster startOn(Path testDirectory, Path dataDirectory) throws IOException {
    return new StandaloneCluster(testDirectory, List.of(), LabProperty.DATA.toFlag(dataDirectory));
  }

  Process getProcess() {
    return process;
  }

  ClusterStatus awaitStatus() throws IOException, InterruptedException, ExecutionException {
    assertThat(statusLine.get()).as("The cluster's status line").isNotNull();
    return new ObjectMapper().readValue(statusLine.get(), ClusterStatus.class);
  }

  /** Waits for a successful start, and returns a new connection. */
  Connection connect() throws IOException, InterruptedException, ExecutionException {
    String error = awaitStatus().error();
    assertThat(error).as(Files.readString(workDirectory.resolve("cluster.log"))).isNull();
    // A client logs a stack trace for each retry after a kill.
    ClusterLog.detachLoggers();
    return ConnectionFactory.createConnection(loadClientConfiguration());
  }

  FileSystem openFileSystem() throws IOException {
    return FileSystem.newInstance(loadClientConfiguration());
  }

  private Configuration loadClientConfiguration() throws IOException {
    Configuration configuration = HBaseConfiguration.create();
    for (String name : List.of("core-site.xml", "hdfs-site.xml", "hbase-site.xml")) {
      configuration.addResource(workDirectory.resolve(name).toUri().toURL());
    }
    return configuration;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
