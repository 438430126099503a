package hbaselabs.cli.grading;

import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.Attempt;
import hbaselabs.cli.execution.AttemptRunner;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.execution.WorkerOptions;
import hbaselabs.cli.io.CommandException;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.worker.protocol.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Runs submissions so that a grade does not depend on the machine's load. A task that timed out,
 * ran out of memory or lost its worker runs once more, while no other worker runs. Thread-safe.
 */
final class SubmissionRunner {
  private static final Set<FailureKind> RETRIED_KINDS =
      Set.of(FailureKind.TIMEOUT, FailureKind.OUT_OF_MEMORY, FailureKind.INFRASTRUCTURE_ERROR);

  /** After this many in a row, the cause is not one task's, and a pass ends. */
  private static final int MAX_CONSECUTIVE_ERRORS = 3;

  /** Fair, so that new first passes do not starve a retry. */
  private final ReadWriteLock machineLock = new ReentrantReadWriteLock(true);

  private final long seed;
  private final Consumer<String> noticeListener;

  SubmissionRunner(long seed, Consumer<String> noticeListener) {
    this.seed = seed;
    this.noticeListener = noticeListener;
  }

  /**
   * Returns a verdict for each of {@code tasks}, on the sources under {@code root}. That of a task
   * which could not run has an infrastructure error.
   *
   * @param listener gets each verdict as soon as it is final
   */
  SequencedMap<Task, Verdict> runTasks(
      Path root, List<Task> tasks, WorkerOptions options, BiConsumer<Task, Verdict> listener)
      throws IOException, InterruptedException {
    SequencedMap<Task, Verdict> verdicts = new LinkedHashMap<>();
    runPass(
        machineLock.readLock(),
        root,
        tasks,
        options,
        (task, verdict) -> {
          verdicts.put(task, verdict);
          if (!needsRetry(verdict)) {
            listener.accept(task, verdict);
          }
        });
    List<Task> retried =
        tasks.stream()
            .filter(task -> needsRetry(Objects.requireNonNull(verdicts.get(task))))
            .toList();
    if (!retried.isEmpty()) {
      runPass(machineLock.writeLock(), root, retried, options, listener.andThen(verdicts::put));
    }
    return verdicts;
  }

  private static boolean needsRetry(Verdict verdict) {
    return verdict.failures().stream().map(Failure::kind).anyMatch(RETRIED_KINDS::contains);
  }

  private void runPass(
      Lock lock,
      Path root,
      List<Task> tasks,
      WorkerOptions options,
      BiConsumer<Task, Verdict> listener)
      throws IOException, InterruptedException {
    Deque<Task> pending = new ArrayDeque<>(tasks);
    lock.lockInterruptibly();
    try (var limits = new ResourceLimits(tasks.stream().map(Task::lab).distinct().count());
        var runner =
            new AttemptRunner(
                options.forGrading().withStartListener(limits::monitorWorker), noticeListener)) {
      int consecutiveErrors = 0;
      while (!pending.isEmpty()) {
        int pendingCount = pending.size();
        List<Attempt> attempts =
            pending.stream()
                .collect(Collectors.groupingBy(Task::lab, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(labTasks ->
                    Attempt.ofSourcesIn(root, labTasks, seed, Request.Extent.UNTIL_FIRST_FAILURE)
                        .withPrivateTests())
                .toList();
        runner.setNextAttempts(attempts.subList(1, attempts.size()));
        try {
          runner.runAttempt(
              attempts.getFirst(),
              (task, verdict) -> {
                pending.remove(task);
                listener.accept(task, GradeResult.abbreviateVerdict(verdict));
              });
          consecutiveErrors = 0;
        } catch (CommandException e) {
          consecutiveErrors = pending.size() < pendingCount ? 1 : consecutiveErrors + 1;
          boolean endPass = consecutiveErrors >= MAX_CONSECUTIVE_ERRORS || limits.isTimeExceeded();
          var error =
              Failure.of(
                  FailureKind.INFRASTRUCTURE_ERROR, limits.takeViolation().orElse(e.getMessage()));
          for (Task task : pending.stream().limit(endPass ? pending.size() : 1).toList()) {
            listener.accept(task, Verdict.of(0, List.of(error.withTestName(task.title())), ""));
            pending.remove(task);
          }
        }
      }
    } finally {
      lock.unlock();
    }
  }
}
