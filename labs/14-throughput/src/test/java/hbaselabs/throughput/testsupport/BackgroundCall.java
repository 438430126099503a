package hbaselabs.throughput.testsupport;

import hbaselabs.testkit.servers.Await;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Runs the method under test on a background thread, so that the test can act while it blocks. */
public final class BackgroundCall<T> {
  /** The timeout for an event that a correct implementation causes immediately. */
  static final Duration EVENT_TIMEOUT = Duration.ofSeconds(5);

  private final FutureTask<T> task;
  private final Thread thread;

  public BackgroundCall(Callable<T> method) {
    task = new FutureTask<>(method);
    thread = Thread.ofPlatform().name("caller").daemon().start(task);
  }

  boolean hasReturned() {
    return task.isDone();
  }

  boolean isWaiting() {
    return Set.of(Thread.State.WAITING, Thread.State.TIMED_WAITING).contains(thread.getState());
  }

  /** Waits until {@code condition} holds or the method returns. On timeout, aborts the call. */
  void awaitCondition(Await.Condition condition, Supplier<String> timeoutMessage)
      throws IOException {
    if (!Await.atMost(EVENT_TIMEOUT, () -> hasReturned() || condition.holds())) {
      throw abort(timeoutMessage.get());
    }
  }

  /** Interrupts the method, and returns an error that has its current stack trace. */
  AssertionError abort(String message) {
    var failure = new AssertionError(message);
    failure.setStackTrace(thread.getStackTrace());
    thread.interrupt();
    return failure;
  }

  /** Returns the method's result, or rethrows its exception. */
  public T getResult() throws Exception {
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof Exception thrown ? thrown : e;
    }
  }
}
