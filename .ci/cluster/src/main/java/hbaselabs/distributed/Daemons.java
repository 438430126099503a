package hbaselabs.distributed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Starts the cluster's JVMs, and notices when one exits. They end with the PID namespace. */
final class Daemons {
  /** For daemons and containers: what Java 25 needs, then flags for a short life on few cores. */
  static final List<String> JVM_OPTIONS =
      List.of(
          "--add-opens=java.base/java.lang=ALL-UNNAMED",
          "--add-opens=java.base/java.nio=ALL-UNNAMED",
          "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
          "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
          "--enable-native-access=ALL-UNNAMED",
          "--sun-misc-unsafe-memory-access=allow",
          "-Djava.net.preferIPv4Stack=true",
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData");

  private static final Duration WAIT_TIMEOUT = Duration.ofMinutes(10);
  private static final Duration POLL_INTERVAL = Duration.ofMillis(250);

  private final Path dataDirectory;
  private final Path logDirectory;
  private final Map<String, Process> processesByName = new LinkedHashMap<>();

  Daemons(Path dataDirectory, Path logDirectory) {
    this.dataDirectory = dataDirectory;
    this.logDirectory = logDirectory;
  }

  /** Starts a JVM that must keep running. {@code arguments} include its main class. */
  void start(String name, String user, String classPath, String... arguments) throws IOException {
    processesByName.put(name, startJvm(name, user, classPath, arguments));
  }

  /** Runs a JVM to its end, in the directory of the daemon {@code name}. */
  void run(String name, String user, String classPath, String... arguments)
      throws IOException, InterruptedException {
    Process process = startJvm(name, user, classPath, arguments);
    if (process.waitFor() != 0) {
      throw createExitException(name, process);
    }
  }

  private Process startJvm(String name, String user, String classPath, String... arguments)
      throws IOException {
    Path directory = Files.createDirectories(dataDirectory.resolve(name));
    String javaHome = System.getProperty("java.home");
    List<String> command = new ArrayList<>(List.of(javaHome + "/bin/java", "-Xmx768m"));
    command.addAll(JVM_OPTIONS);
    for (String key : List.of("java.io.tmpdir", "hadoop.tmp.dir", "yarn.log.dir")) {
      command.add("-D%s=%s".formatted(key, directory));
    }
    Collections.addAll(command, arguments);
    var builder =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(getLogFile(name).toFile());
    builder
        .environment()
        .putAll(Map.of("CLASSPATH", classPath, "JAVA_HOME", javaHome, "HADOOP_USER_NAME", user));
    return builder.start();
  }

  /** Polls {@code condition}. Throws at the timeout, or as soon as a daemon has exited. */
  void waitUntil(String description, Callable<Boolean> condition) throws Exception {
    Instant deadline = Instant.now().plus(WAIT_TIMEOUT);
    while (!condition.call()) {
      checkRunning();
      if (Instant.now().isAfter(deadline)) {
        throw new IOException(
            "Timed out after %d s waiting for: %s. The logs are in %s"
                .formatted(WAIT_TIMEOUT.toSeconds(), description, logDirectory));
      }
      Thread.sleep(POLL_INTERVAL);
    }
  }

  void checkRunning() throws IOException {
    for (Map.Entry<String, Process> daemon : processesByName.entrySet()) {
      if (!daemon.getValue().isAlive()) {
        throw createExitException(daemon.getKey(), daemon.getValue());
      }
    }
  }

  private IOException createExitException(String name, Process process) {
    return new IOException(
        "%s exited with code %d. Its log is %s"
            .formatted(name, process.exitValue(), getLogFile(name)));
  }

  private Path getLogFile(String name) {
    return logDirectory.resolve(name + ".log");
  }
}
