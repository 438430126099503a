package hbaselabs.testkit.jobs;

import hbaselabs.testkit.internal.diagnostics.JobException;

/**
 * A MapReduce job failed. The message names the task's input record, and the cause is its
 * exception.
 */
public final class JobFailure extends JobException {
  private static final long serialVersionUID = 1;

  JobFailure(JobException original) {
    super(original.getInputDescription(), original.getCause());
  }
}
