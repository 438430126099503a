package hbaselabs.testkit.internal.diagnostics;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A MapReduce job failed. The cause is what its task threw. */
public class JobException extends IOException {
  private static final long serialVersionUID = 1;

  private final String inputDescription;

  /** {@code inputDescription} is a sentence about the task's current record, or empty. */
  public JobException(String inputDescription, @Nullable Throwable cause) {
    super("The job failed. " + inputDescription, cause);
    this.inputDescription = inputDescription;
  }

  /** The source location to report is in the task, not in the driver that waited for it. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }

  public String getInputDescription() {
    return inputDescription;
  }
}
