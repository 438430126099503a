package hbaselabs.cli.execution;

import hbaselabs.cli.io.Json;
import hbaselabs.cli.io.ShutdownCleanup;
import hbaselabs.cli.io.TempDirectory;
import hbaselabs.testkit.internal.config.ClusterProperties;
import hbaselabs.testkit.internal.process.Deadline;
import hbaselabs.testkit.internal.support.TruncatingOutputStream;
import hbaselabs.worker.protocol.Event;
import hbaselabs.worker.protocol.MessageChannel;
import hbaselabs.worker.protocol.Request;
import hbaselabs.worker.protocol.SupervisorSocket;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One worker JVM and the socket to it. The worker exits when the socket closes, so it cannot
 * outlive this JVM.
 */
final class WorkerProcess implements ShutdownCleanup.Resource {
  /** The exit code of {@code -XX:+ExitOnOutOfMemoryError}. */
  private static final int OUT_OF_MEMORY_EXIT_CODE = 3;

  private static final int MAX_OUTPUT_BYTES = 100_000;
  private static final int MAX_MESSAGE_OUTPUT_LENGTH = 2_000;
  private static final Duration EXIT_TIMEOUT = Duration.ofSeconds(10);
  private static final Duration EXTERNAL_CLEANUP_TIMEOUT = Duration.ofMinutes(2);

  private final TempDirectory directory = new TempDirectory();

  /** An empty element marks the end of the stream. */
  private final BlockingQueue<Optional<Event>> events = new LinkedBlockingQueue<>();

  private final CompletableFuture<MessageChannel> channel = new CompletableFuture<>();
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final CompletableFuture<Boolean> outputClosed = new CompletableFuture<>();
  private final Instant startTime = Instant.now();
  private final boolean usesExternalCluster;
  private final Process process;
  private final EventValidator validator = new EventValidator();
  private volatile @Nullable String protocolError;

  /** Returns without waiting for the worker to connect. */
  WorkerProcess(WorkerOptions options, ClusterProperties clusterProperties) throws IOException {
    usesExternalCluster = options.cli().usesExternalCluster();
    Path socket = directory.path().resolve("socket");
    var server = new SupervisorSocket(socket);
    process =
        JvmLauncher.ignoreTerminalSignals(options.buildCommand(socket, clusterProperties))
            .directory(directory.path().toFile())
            .redirectErrorStream(true)
            .start();
    ShutdownCleanup.register(this);
    options.startListener().accept(process, directory.path());
    process.getOutputStream().close();
    Thread.ofPlatform().daemon().start(() -> drainOutput(server));
    Thread.ofPlatform().daemon().start(() -> receiveEvents(server));
  }

  /**
   * Only the JVM itself writes here. Closing {@code server} at EOF unblocks {@code accept} if the
   * JVM fails to start.
   */
  private void drainOutput(SupervisorSocket server) {
    try (server;
        InputStream in = process.getInputStream()) {
      in.transferTo(new TruncatingOutputStream(output, MAX_OUTPUT_BYTES));
    } catch (IOException _) {
      // The worker has been killed.
    }
    outputClosed.complete(true);
  }

  private void receiveEvents(SupervisorSocket server) {
    try (var connection = server.accept()) {
      channel.complete(connection);
      for (var line = connection.receive(EventValidator.MAX_LINE_LENGTH);
          line.isPresent();
          line = connection.receive(EventValidator.MAX_LINE_LENGTH)) {
        events.add(Optional.of(validator.parseEvent(line.get())));
      }
    } catch (ProtocolException e) {
      protocolError = e.getMessage();
    } catch (IOException e) {
      channel.completeExceptionally(e);
    }
    events.add(Optional.empty());
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /**
   * Writes in another thread, because a worker that does not connect or read would block this one.
   */
  void sendRequest(Request request) {
    validator.expectResponseTo(request);
    String line = Json.MAPPER.writeValueAsString(request);
    Thread.ofPlatform()
        .daemon()
        .start(() -> {
          try {
            channel.get().send(line);
          } catch (ExecutionException | IOException | InterruptedException _) {
            // The worker has exited, which awaitEvent reports.
          }
        });
  }

  /**
   * Returns the next event, or empty if the worker has exited or sends none within {@code timeout}.
   */
  Optional<Event> awaitEvent(Duration timeout) throws InterruptedException {
    return awaitEvent(timeout, Deadline.after(timeout));
  }

  /** Also returns empty once {@code taskDeadline} has expired, however many events are waiting. */
  Optional<Event> awaitEvent(Duration timeout, Deadline taskDeadline) throws InterruptedException {
    Deadline deadline = Deadline.after(timeout);
    while (!deadline.isExpired() && !taskDeadline.isExpired()) {
      Optional<Event> event = events.poll(Deadline.POLL_INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
      if (event != null) {
        if (event.isEmpty()) {
          var _ = Deadline.after(EXIT_TIMEOUT).await(process::waitFor);
        }
        // After Ctrl-C, the worker's exit must not be reported as a failure.
        ShutdownCleanup.blockIfShuttingDown();
        return event;
      }
    }
    return Optional.empty();
  }

  /** The exit code alone is ambiguous, because {@code Runtime.halt} can return the same one. */
  boolean hasRunOutOfMemory() {
    return !process.isAlive()
        && process.exitValue() == OUT_OF_MEMORY_EXIT_CODE
        && getProcessOutput().contains(OutOfMemoryError.class.getName());
  }

  /** Explains why {@link #awaitEvent} returned no event. */
  String describeFailure() {
    if (protocolError != null) {
      return "The worker JVM sent " + protocolError + ".";
    }
    return process.isAlive()
        ? "The worker JVM stopped responding."
        : "The worker JVM exited with code %d.\n%s"
            .formatted(
                process.exitValue(),
                StringUtils.truncate(getProcessOutput(), MAX_MESSAGE_OUTPUT_LENGTH));
  }

  /** Returns the directory that holds the copies. */
  Path saveLogs(Path logFile) throws IOException {
    return CrashLogs.save(logFile, startTime, directory.path(), getProcessOutput());
  }

  private String getProcessOutput() {
    if (!process.isAlive()) {
      // A child of the worker can keep the pipe open.
      outputClosed.completeOnTimeout(false, 1, TimeUnit.SECONDS).join();
    }
    return output.toString(StandardCharsets.UTF_8).strip();
  }

  /** Kills the worker. On an external cluster, it first gets time to delete its tables. */
  @Override
  public void close() {
    List<ProcessHandle> descendants = process.descendants().toList();
    if (usesExternalCluster) {
      process.toHandle().destroy();
      awaitExit(EXTERNAL_CLEANUP_TIMEOUT);
    }
    process.destroyForcibly();
    awaitExit(EXIT_TIMEOUT);
    descendants.forEach(ProcessHandle::destroyForcibly);
    directory.close();
    ShutdownCleanup.unregister(this);
  }

  /** Ignores interrupts, because a cancelled job must still stop its worker. */
  private void awaitExit(Duration timeout) {
    process.onExit().completeOnTimeout(process, timeout.toSeconds(), TimeUnit.SECONDS).join();
  }
}
