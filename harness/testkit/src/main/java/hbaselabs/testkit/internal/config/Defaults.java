package hbaselabs.testkit.internal.config;

import java.time.Duration;

/** Constants on which the testkit and the CLI must agree. */
public final class Defaults {
  public static final long SEED = 1;

  /** The timeout of each test. */
  public static final int TIMEOUT_SECONDS = 15;

  /** An external cluster takes seconds to create a table, and tens of seconds to run a job. */
  public static final int EXTERNAL_CLUSTER_TIMEOUT_FACTOR = 8;

  /** Added to the timeout of a test whose job is on YARN, where it may wait in a queue. */
  public static final Duration YARN_TIMEOUT = Duration.ofMinutes(15);

  private Defaults() {}
}
