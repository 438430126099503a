package hbaselabs.cli.terminal;

/** The exit codes, on which users' scripts rely. */
public final class ExitCode {
  public static final int SUCCESS = 0;

  /** A task, a proof or the grading of a submission failed. */
  public static final int FAILURE = 1;

  /** The usage is wrong, or the machine is not ready. */
  public static final int ERROR = 2;

  private ExitCode() {}

  public static int of(boolean success) {
    return success ? SUCCESS : FAILURE;
  }
}
