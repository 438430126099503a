package hbaselabs.testkit.internal.hive;

import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.testkit.internal.diagnostics.InfrastructureException;
import hbaselabs.testkit.internal.diagnostics.TestFailure;
import hbaselabs.testkit.internal.hive.HiveMessage.Reply;
import hbaselabs.testkit.internal.hive.HiveMessage.Request;
import hbaselabs.testkit.internal.process.ChildJvm;
import hbaselabs.testkit.internal.process.DaemonThreads;
import hbaselabs.testkit.internal.process.Deadline;
import hbaselabs.testkit.internal.process.ScratchDirectory;
import hbaselabs.testkit.internal.support.ToolJars;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** Hive's child JVM. Hive needs flags that the test's JVM must not require, and a large heap. */
final class HiveProcess {
  private static final List<String> FLAGS =
      List.of(
          "-Xmx512m",
          "-XX:+ExitOnOutOfMemoryError",
          // Standard output carries only replies.
          "-XX:+DisplayVMOutputToStderr",
          "-Xlog:disable");
  private static final List<String> OPENED_PACKAGES =
      List.of("lang", "io", "net", "util", "util.concurrent", "util.concurrent.atomic");
  private static final int OUT_OF_MEMORY_EXIT_CODE = 3;

  private final Process process;
  private volatile String lastLogLine = "";

  /** Returns at once, while Hive starts. */
  HiveProcess(Path toolsDirectory) throws IOException {
    var _ = ToolJars.list(toolsDirectory);
    Path directory = Files.createTempDirectory(ScratchDirectory.get(), "hive");
    List<String> command = ChildJvm.buildCommand();
    command.addAll(FLAGS);
    OPENED_PACKAGES.forEach(
        name -> command.add("--add-opens=java.base/java." + name + "=ALL-UNNAMED"));
    Collections.addAll(
        command,
        "-Djava.io.tmpdir=" + directory,
        "-cp",
        System.getProperty("java.class.path"),
        HiveMain.class.getName(),
        toolsDirectory.toString());
    process = new ProcessBuilder(command).directory(directory.toFile()).start();
    DaemonThreads.start("hive-log", this::copyLog);
  }

  private void copyLog() {
    try (Stream<String> lines = process.errorReader().lines()) {
      lines.forEach(line -> {
        // Skips the indented frames of a stack trace.
        if (line.matches("\\S.*")) {
          lastLogLine = line;
        }
        LoggerFactory.getLogger(HiveProcess.class).warn(line);
      });
    } catch (UncheckedIOException _) {
      // The process has been stopped.
    }
  }

  /**
   * Returns Hive's reply. Stops Hive after {@code timeout}, since a statement cannot be cancelled.
   */
  Reply send(Request request, Duration timeout) {
    Future<Reply> reply = DaemonThreads.submit("hive-request", () -> exchange(request));
    try {
      if (Deadline.after(timeout).awaitDone(reply)) {
        return reply.get();
      }
      stop();
      throw TestFailure.of(
          Failure.of(
              FailureKind.TIMEOUT,
              "Hive timed out after %d seconds.".formatted(timeout.toSeconds())));
    } catch (ExecutionException _) {
      stop();
      if (process.exitValue() == OUT_OF_MEMORY_EXIT_CODE) {
        throw TestFailure.of(Failure.of(FailureKind.OUT_OF_MEMORY, "Hive ran out of memory."));
      }
      throw new InfrastructureException("Hive's JVM exited. Its last log line: " + lastLogLine);
    } catch (InterruptedException e) {
      stop();
      Thread.currentThread().interrupt();
      throw new InfrastructureException("The wait for Hive was interrupted", e);
    }
  }

  private Reply exchange(Request request) throws IOException, ClassNotFoundException {
    var requests = new ObjectOutputStream(process.getOutputStream());
    requests.writeObject(request);
    requests.flush();
    return (Reply) new ObjectInputStream(process.getInputStream()).readObject();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Its directory is deleted with the scratch directory. */
  void stop() {
    var _ = process.destroyForcibly().onExit().join();
  }
}
