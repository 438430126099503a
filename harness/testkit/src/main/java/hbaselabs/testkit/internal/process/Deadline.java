package hbaselabs.testkit.internal.process;

import hbaselabs.testkit.internal.config.TestkitOptions;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;

/**
 * A timeout that does not count the time during which this process is suspended, as by Ctrl-Z or
 * system sleep. It detects a suspension as a long gap between two polls, so poll it at least every
 * {@link #POLL_INTERVAL}. Not thread-safe.
 */
public final class Deadline {
  public static final Duration POLL_INTERVAL = Duration.ofMillis(100);
  private static final Duration CONDITION_POLL_INTERVAL = Duration.ofMillis(2);
  private static final long MAX_GAP_NANOS = Duration.ofSeconds(1).toNanos();

  private long remainingNanos;
  private long lastPollNanos = System.nanoTime();

  /** A blocking wait, such as {@link Thread#join(Duration)}. */
  public interface TimedWait {
    /** Returns whether the event occurred within {@code timeout}. */
    boolean await(Duration timeout) throws InterruptedException;
  }

  /** A state that has no event to wait on. */
  public interface Condition {
    boolean holds() throws IOException;
  }

  private Deadline(Duration timeout) {
    remainingNanos = timeout.toNanos() * TestkitOptions.get().timeoutFactor();
  }

  public static Deadline after(Duration timeout) {
    return new Deadline(timeout);
  }

  public boolean isExpired() {
    long now = System.nanoTime();
    remainingNanos -= Math.min(now - lastPollNanos, MAX_GAP_NANOS);
    lastPollNanos = now;
    return remainingNanos <= 0;
  }

  /**
   * Repeats {@code wait} until it succeeds or this deadline expires. Returns whether it succeeded.
   */
  public boolean await(TimedWait wait) throws InterruptedException {
    while (!wait.await(POLL_INTERVAL)) {
      if (isExpired()) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether {@code condition} became true before this deadline expired. */
  public boolean pollUntil(Condition condition) throws IOException {
    while (!condition.holds()) {
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException();
      }
      if (isExpired()) {
        return condition.holds();
      }
      LockSupport.parkNanos(
          CONDITION_POLL_INTERVAL.toNanos() * TestkitOptions.get().timeoutFactor());
    }
    return true;
  }

  /** Returns whether {@code future} completed, normally or not, before this deadline expired. */
  public boolean awaitDone(Future<?> future) throws InterruptedException {
    return await(timeout -> {
      try {
        future.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
      } catch (ExecutionException | TimeoutException _) {
        // isDone() tells the two apart.
      }
      return future.isDone();
    });
  }
}
