package hbaselabs.testkit.servers;

import hbaselabs.testkit.internal.diagnostics.InfrastructureException;
import hbaselabs.testkit.internal.process.Deadline;
import java.io.IOException;
import java.time.Duration;

/** Polls for a condition. A timeout is no measure of speed: it only turns a hang into a message. */
public final class Await {
  private static final Duration CLUSTER_TIMEOUT = Duration.ofSeconds(40);

  /** A condition that is expected to become true. */
  public interface Condition {
    boolean holds() throws IOException;
  }

  private Await() {}

  /**
   * Waits for an event that the cluster is certain to reach, such as "the region server is online".
   */
  public static void cluster(String event, Condition condition) throws IOException {
    if (!atMost(CLUSTER_TIMEOUT, condition)) {
      throw new InfrastructureException(
          "Timed out after %d s waiting for: %s".formatted(CLUSTER_TIMEOUT.toSeconds(), event));
    }
  }

  /** Returns whether the condition became true within {@code timeout}. */
  public static boolean atMost(Duration timeout, Condition condition) throws IOException {
    return Deadline.after(timeout).pollUntil(condition::holds);
  }
}
