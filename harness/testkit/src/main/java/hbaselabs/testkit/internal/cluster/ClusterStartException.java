package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.diagnostics.InfrastructureException;

/** The cluster could not start, or could not be reached. */
public final class ClusterStartException extends InfrastructureException {
  private static final long serialVersionUID = 1;

  public ClusterStartException(Throwable cause) {
    super(
        TestkitOptions.get().usesExternalCluster()
            ? "Your cluster cannot be used"
            : "The mini-cluster could not start",
        cause);
  }
}
