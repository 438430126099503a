package hbaselabs.testkit.internal.diagnostics;

import hbaselabs.testkit.internal.config.Defaults;
import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.process.Deadline;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;

/** Runs a test in its own thread, so that a timeout can report the line that did not return. */
public final class TestTimeout {
  private static final boolean DEBUGGER_ATTACHED =
      ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
          .anyMatch(argument -> argument.contains("jdwp"));

  private TestTimeout() {}

  /**
   * Returns what the test threw, or a {@link FailureKind#TIMEOUT} failure, or null if it passed.
   *
   * @param hasYarnJob whether the test has submitted a job to YARN. Its timeout is then longer, and
   *     is no verdict.
   */
  public static @Nullable Throwable run(
      Executable test, Duration timeout, BooleanSupplier hasYarnJob) throws InterruptedException {
    var thrown = new AtomicReference<@Nullable Throwable>();
    Runnable body =
        () -> {
          try {
            test.execute();
          } catch (Throwable e) {
            thrown.set(e);
          }
        };
    Thread thread = Thread.ofPlatform().name("test").daemon().start(body);
    try {
      // A job on YARN takes far longer than any timeout that suits the local runner.
      if (DEBUGGER_ATTACHED || TestkitOptions.get().useYarn()) {
        thread.join();
      } else if (!Deadline.after(timeout).await(thread::join)) {
        if (hasYarnJob.getAsBoolean()) {
          return Deadline.after(Defaults.YARN_TIMEOUT).await(thread::join)
              ? thrown.get()
              : new InfrastructureException(
                  "Timed out after %d seconds with a job on YARN. Either the cluster is busy, or the code does not end: the local runner shows which."
                      .formatted(timeout.plus(Defaults.YARN_TIMEOUT).toSeconds()));
        }
        if (Fixtures.isPreparing(thread)) {
          return new InfrastructureException(
              "Timed out after %d seconds while the test prepared its data."
                  .formatted(timeout.toSeconds()));
        }
        return TestFailure.of(
            Failure.of(
                    FailureKind.TIMEOUT,
                    "Timed out after %d seconds.".formatted(timeout.toSeconds()))
                .withCheck("Look for a loop that never ends, or a wait that nothing ends.")
                .withSourceLocation(findBlockedLocation(thread).orElse(null)));
      }
      return thrown.get();
    } finally {
      thread.interrupt();
    }
  }

  /** Running threads come first: a driver that waits for a looping mapper is not the cause. */
  private static Optional<String> findBlockedLocation(Thread testThread) {
    Stream<Thread> runningThreads =
        Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> thread.threadId() > testThread.threadId())
            .filter(thread -> thread.getState() == Thread.State.RUNNABLE);
    return Stream.concat(runningThreads, Stream.of(testThread))
        .flatMap(thread -> SourceLocator.findLocation(thread.getStackTrace()).stream())
        .findFirst();
  }
}
