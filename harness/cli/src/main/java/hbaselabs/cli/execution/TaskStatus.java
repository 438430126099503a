package hbaselabs.cli.execution;

import com.fasterxml.jackson.annotation.JsonValue;

/** The summary of a task's result. */
public enum TaskStatus {
  PASSED("passed"),
  FAILED("failed"),
  /** The skeleton is unchanged, or the task has never been run. */
  TODO("todo"),
  /** The task's code does not compile. */
  BROKEN("broken"),
  /** The task cannot run in this environment, so nothing is known about its code. */
  SKIPPED("skipped");

  private final String id;

  TaskStatus(String id) {
    this.id = id;
  }

  /** The value in JSON output and in stored files. */
  @JsonValue
  public String id() {
    return id;
  }

  /** Whether the student wrote code for the task, and it is wrong or does not compile. */
  public boolean isFailure() {
    return this == FAILED || this == BROKEN;
  }
}
