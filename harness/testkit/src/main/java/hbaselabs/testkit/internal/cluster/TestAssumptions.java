package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.process.Platform;
import org.opentest4j.TestAbortedException;

/** Skips a test that the cluster or the operating system cannot run. */
public final class TestAssumptions {
  private TestAssumptions() {}

  /** Skips the test on Windows. {@code need} completes "it needs". */
  public static void requirePosix(String need) {
    if (Platform.IS_WINDOWS) {
      throw new TestAbortedException(
          Platform.describeWslAlternative("This task was not run, since it needs " + need));
    }
  }

  public static void requireMiniCluster() {
    if (TestkitOptions.get().usesExternalCluster()) {
      throw new TestAbortedException(
          "This task was not run, since it needs control of the servers. Run it on the mini-cluster.");
    }
  }
}
