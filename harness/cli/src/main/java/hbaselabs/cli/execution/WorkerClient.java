package hbaselabs.cli.execution;

import hbaselabs.cli.course.Task;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.testkit.internal.config.ClusterProperties;
import hbaselabs.testkit.internal.config.Defaults;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.testkit.internal.process.Deadline;
import hbaselabs.worker.protocol.Event;
import hbaselabs.worker.protocol.Request;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * The supervisor's side of the protocol: sends requests to one worker and interprets its events.
 */
final class WorkerClient implements AutoCloseable {
  /** Added to a test's own timeout. It is long enough for a slow machine to start the cluster. */
  private static final Duration EVENT_TIMEOUT = Duration.ofMinutes(2);

  /** In grading, all of a task's tests may take this many times the timeout of one. */
  private static final int TASK_TIMEOUT_FACTOR = 20;

  private final WorkerOptions options;
  private final WorkerProcess process;

  WorkerClient(WorkerOptions options, ClusterProperties clusterProperties) throws IOException {
    this.options = options;
    process = new WorkerProcess(options, clusterProperties);
  }

  boolean isAlive() {
    return process.isAlive();
  }

  void checkCluster() throws InterruptedException {
    process.sendRequest(new Request.CheckCluster());
    var _ = expectEvent(Event.RequestCompleted.class);
  }

  void prepareAttempts(List<Request.RunAttempt> attempts) throws InterruptedException {
    process.sendRequest(new Request.PrepareAttempts(attempts));
    var _ = expectEvent(Event.RequestCompleted.class);
  }

  /** Returns when the attempt is compiled. The worker then runs each runnable task, in order. */
  Event.Compiled startAttempt(Request request) throws InterruptedException {
    process.sendRequest(request);
    return expectEvent(Event.Compiled.class);
  }

  /** Returns false if the worker did not confirm the end of the request. */
  boolean awaitRequestCompleted() throws InterruptedException {
    return process.awaitEvent(EVENT_TIMEOUT).orElse(null) instanceof Event.RequestCompleted;
  }

  /**
   * A worker that exits or stops responding fails the task only if the code under test is the known
   * cause. {@code inspectionListener} gets the events that precede the result in an explained or
   * retained attempt.
   */
  Event.TaskFinished awaitTaskResult(
      Task task, Duration testTimeout, Consumer<Event> inspectionListener)
      throws InterruptedException {
    Duration timeout =
        EVENT_TIMEOUT.plus(
            options.cli().usesExternalCluster()
                ? testTimeout
                    .multipliedBy(Defaults.EXTERNAL_CLUSTER_TIMEOUT_FACTOR)
                    .plus(Defaults.YARN_TIMEOUT)
                : testTimeout);
    Deadline taskDeadline =
        Deadline.after(
            options.grading()
                ? testTimeout.multipliedBy(TASK_TIMEOUT_FACTOR).plus(timeout)
                : Duration.ofDays(1));
    String testName = null;
    while (true) {
      switch (process.awaitEvent(timeout, taskDeadline).orElse(null)) {
        case Event.TestStarted started -> testName = started.testName();
        case Event.TaskExplained explained -> inspectionListener.accept(explained);
        case Event.TablesRetained retained -> inspectionListener.accept(retained);
        case Event.TaskFinished finished -> {
          return finished;
        }
        case Event.SystemExitCalled exit -> {
          return createFatalResult(
              task,
              Failure.of(
                      FailureKind.SYSTEM_EXIT,
                      "Your code called System.exit, which ends the JVM that runs the tests. Return a value or throw instead: only main may exit.")
                  .withTestName(Objects.requireNonNullElse(testName, task.title()))
                  .withSourceLocation(exit.sourceLocation()));
        }
        case Event.InfrastructureError error -> throw createException(error.message());
        case null, default -> {
          if (testName == null || !process.hasRunOutOfMemory()) {
            throw createException(
                "Task %s has no result. %s".formatted(task.id(), process.describeFailure()));
          }
          return createFatalResult(
              task,
              Failure.of(FailureKind.OUT_OF_MEMORY, "Your code ran out of memory.")
                  .withDiagnosis(
                      "Look for a loop that keeps adding to a collection, or a scan that keeps every row.")
                  .withTestName(testName));
        }
      }
    }
  }

  private static Event.TaskFinished createFatalResult(Task task, Failure failure) {
    return Event.TaskFinished.ofFailures(
        task.getTestClassName(), List.of(failure), /* restartRequired= */ true);
  }

  private <T extends Event> T expectEvent(Class<T> type) throws InterruptedException {
    Event event = process.awaitEvent(EVENT_TIMEOUT).orElse(null);
    if (type.isInstance(event)) {
      return type.cast(event);
    }
    throw createException(
        event instanceof Event.InfrastructureError error
            ? error.message()
            : process.describeFailure());
  }

  /** Explains the exit of a worker that had no request, and saves its logs. */
  String describeIdleExit() {
    return appendSavedLogs("Starting a new worker. " + process.describeFailure());
  }

  private CommandException createException(String message) {
    return new CommandException(appendSavedLogs(message));
  }

  private String appendSavedLogs(String message) {
    try {
      return message.strip()
          + "\nThe logs: "
          + DisplayText.formatPath(process.saveLogs(options.logFile()));
    } catch (IOException e) {
      return message.strip() + "\nThe logs could not be saved: " + e;
    }
  }

  @Override
  public void close() {
    process.close();
  }
}
