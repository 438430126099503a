package hbaselabs.testkit;

import hbaselabs.testkit.internal.cluster.TestAssumptions;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.TestFailure;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;

/** Ends a {@link Task}'s test before it starts, where it cannot run or an earlier one timed out. */
final class TaskExtension implements BeforeEachCallback {
  private static final Namespace NAMESPACE = Namespace.create(TaskExtension.class);

  @Override
  public void beforeEach(ExtensionContext context) {
    if (context.getRequiredTestClass().isAnnotationPresent(ControlsServers.class)) {
      TestAssumptions.requireMiniCluster();
    }
    // Java cannot stop a thread, so each further hang would cost a full timeout and a core.
    TestFailure timeout =
        context
            .getRoot()
            .getStore(NAMESPACE)
            .get(context.getRequiredTestClass(), TestFailure.class);
    if (timeout != null) {
      throw timeout;
    }
  }

  /** Makes the remaining tests of this task fail with {@code timeout}, and returns it to throw. */
  static TestFailure recordTimeout(ExtensionContext context, Failure timeout) {
    var error = TestFailure.of(timeout);
    context.getRoot().getStore(NAMESPACE).put(context.getRequiredTestClass(), error);
    return error;
  }
}
