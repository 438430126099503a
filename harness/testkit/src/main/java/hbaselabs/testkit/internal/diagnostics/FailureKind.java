package hbaselabs.testkit.internal.diagnostics;

/** Why a test did not pass. Code decides on this, and never on a message. */
public enum FailureKind {
  /** The test reached an unchanged part of the skeleton. */
  NOT_IMPLEMENTED,
  WRONG_ANSWER,
  OVER_BUDGET,
  COMPILE_ERROR,
  /** The code did not return, and its thread may still be running. */
  TIMEOUT,
  OUT_OF_MEMORY,
  SYSTEM_EXIT,
  /** The test cannot run in this environment. */
  SKIPPED,
  /**
   * The code is outside the grader's allowlist or evades the RPC meter, so a person must judge it.
   */
  NEEDS_REVIEW,
  /** The cluster, the disk, a fixture or the worker failed. */
  INFRASTRUCTURE_ERROR;

  /** Whether this kind says anything about the code under test. */
  public boolean isVerdict() {
    return this != SKIPPED && this != NEEDS_REVIEW && this != INFRASTRUCTURE_ERROR;
  }
}
