package hbaselabs.worker;

import com.fasterxml.jackson.databind.ObjectMapper;
import hbaselabs.testkit.internal.cluster.ClusterLog;
import hbaselabs.testkit.internal.cluster.ClusterStartException;
import hbaselabs.testkit.internal.cluster.SharedCluster;
import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.diagnostics.InfrastructureException;
import hbaselabs.testkit.internal.diagnostics.SourceLocator;
import hbaselabs.testkit.internal.process.SystemRequirements;
import hbaselabs.worker.protocol.Event;
import hbaselabs.worker.protocol.MessageChannel;
import hbaselabs.worker.protocol.Request;
import hbaselabs.worker.protocol.SupervisorSocket;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.slf4j.LoggerFactory;

/**
 * The worker's main class. It serves the supervisor's requests, and exits when the supervisor does.
 */
public final class Worker {
  private static final Duration SHUTDOWN_TIMEOUT =
      Duration.ofSeconds(TestkitOptions.get().usesExternalCluster() ? 120 : 5);

  private final ObjectMapper json = new ObjectMapper();
  private final BlockingQueue<String> requests = new LinkedBlockingQueue<>();
  private final MessageChannel channel;
  private volatile boolean shuttingDown;

  /** Outside the testkit's scratch directory, which is deleted while an exit is being located. */
  private final Path attemptsDirectory;

  private Worker(MessageChannel channel, Path attemptsDirectory) {
    this.attemptsDirectory = attemptsDirectory;
    this.channel = channel;
  }

  /**
   * The arguments are the supervisor's socket, in this worker's own directory, and a file with the
   * answers' class path.
   */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Locale.setDefault(Locale.ROOT);
    Path socket = Path.of(arguments[0]);
    socket.resolveSibling("").toFile().deleteOnExit();
    ClusterLog.detachLoggers();
    if (TestkitOptions.get().startEagerly()) {
      SharedCluster.startInBackground();
    }
    var channel = SupervisorSocket.connect(socket);
    new Worker(channel, socket.resolveSibling("attempts"))
        .serveRequests(Files.readString(Path.of(arguments[1])).strip());
  }

  private void serveRequests(String answerClassPath) throws IOException, InterruptedException {
    Thread.ofPlatform().name("supervisor").daemon().start(this::readRequests);
    Runtime.getRuntime().addShutdownHook(new Thread(this::onShutdown));
    var executor = new AttemptExecutor(answerClassPath, this::send);
    while (true) {
      Request request = json.readValue(requests.take(), Request.class);
      try {
        checkSystem();
        switch (request) {
          case Request.RunAttempt attempt ->
              executor.execute(attempt, attemptsDirectory, TaskInspector.NONE);
          case Request.ExplainAttempt(var attempt) -> executor.explain(attempt, attemptsDirectory);
          case Request.RetainTables(var attempt, var configDirectory) ->
              executor.execute(
                  attempt, attemptsDirectory, new TableRetainer(Path.of(configDirectory)));
          case Request.PrepareAttempts(var attempts) ->
              executor.prepareAttempts(attempts, attemptsDirectory);
          case Request.CheckCluster _ -> SharedCluster.get();
        }
      } catch (InfrastructureException e) {
        send(new Event.InfrastructureError(String.valueOf(e.getMessage())));
      } catch (IOException | RuntimeException e) {
        LoggerFactory.getLogger(Worker.class).error("Could not serve a request", e);
        send(new Event.InfrastructureError("The worker failed: " + e));
      }
      send(new Event.RequestCompleted());
    }
  }

  /**
   * With too few open files, javac would report a class that it cannot read as the student's error.
   */
  private static void checkSystem() {
    try {
      SystemRequirements.checkOperatingSystem();
    } catch (IOException e) {
      throw new ClusterStartException(e);
    }
  }

  /** Runs in its own thread, to detect the supervisor's exit while a test hangs. */
  private void readRequests() {
    for (var line = channel.receive(); line.isPresent(); line = channel.receive()) {
      requests.add(line.get());
    }
    Thread.ofPlatform().start(() -> System.exit(0));
    LockSupport.parkNanos(SHUTDOWN_TIMEOUT.toNanos());
    Runtime.getRuntime().halt(0);
  }

  private void onShutdown() {
    shuttingDown = true;
    try {
      reportSystemExit();
    } finally {
      FileUtils.deleteQuietly(attemptsDirectory.toFile());
    }
  }

  private void reportSystemExit() {
    Thread.getAllStackTraces().values().stream()
        .filter(stack -> Stream.of(stack).anyMatch(Worker::isExitFrame))
        .flatMap(stack -> SourceLocator.findLocation(stack).stream())
        .findFirst()
        .ifPresent(sourceLocation -> send(new Event.SystemExitCalled(sourceLocation)));
  }

  private static boolean isExitFrame(StackTraceElement frame) {
    return frame.getClassName().equals("java.lang.Runtime") && frame.getMethodName().equals("exit");
  }

  private void send(Event event) {
    // After SIGTERM, shutdown hooks stop the cluster while a test still uses it.
    if (shuttingDown && event instanceof Event.TaskFinished) {
      return;
    }
    try {
      channel.send(json.writeValueAsString(event));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
