package hbaselabs.cli.progress;

import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.Verdict;

/**
 * A task's latest verdict.
 *
 * @param stale whether the task's sources or tests have changed since that verdict
 */
public record TaskProgress(Task task, Verdict verdict, boolean stale) {
  /** Whether the current code has passed. */
  public boolean isFinished() {
    return verdict.isPassed() && !stale;
  }

  /** Whether the current code has no verdict. */
  public boolean needsRun() {
    return stale || verdict.equals(Verdict.NOT_RUN);
  }
}
