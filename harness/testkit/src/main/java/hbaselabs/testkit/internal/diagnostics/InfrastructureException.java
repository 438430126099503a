package hbaselabs.testkit.internal.diagnostics;

import java.io.IOException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** The cluster, a fixture or a tool failed. It says nothing about the code under test. */
public class InfrastructureException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public InfrastructureException(String message) {
    super(message);
  }

  /** The message is {@code summary}, a colon, and the root cause's message. */
  public InfrastructureException(String summary, Throwable cause) {
    super(summary + ": " + describeRootCause(cause), cause);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  private static String describeRootCause(Throwable error) {
    Throwable root = ExceptionUtils.getRootCause(error);
    return root.getClass() == IOException.class
        ? String.valueOf(root.getMessage())
        : ExceptionUtils.getMessage(root);
  }
}
