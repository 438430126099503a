package hbaselabs.cli.grading.report;

import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.grading.Gradebook;
import hbaselabs.cli.grading.Marks;
import hbaselabs.testkit.internal.diagnostics.Failure;
import java.math.BigDecimal;
import java.util.Optional;

/** One student's verdict and points for one task, as the report shows them. */
public record TaskOutcome(Gradebook gradebook, Marks marks, Task task) {
  public static final String UNKNOWN_POINTS = "–";

  /** How an outcome is shown. A symbol tells them apart without color. */
  public enum Status {
    PASSED("passed", "✓", "passed"),
    FAILED("failed", "×", "failed"),
    BROKEN("broken", "!", "does not compile"),
    TODO("todo", "·", "not done"),
    UNGRADED("ungraded", "?", "not graded");

    public final String cssClass;
    public final String symbol;
    public final String label;

    Status(String cssClass, String symbol, String label) {
      this.cssClass = cssClass;
      this.symbol = symbol;
      this.label = label;
    }
  }

  public Verdict getVerdict() {
    return marks.result().getVerdict(task);
  }

  boolean isGraded() {
    return getStatus() != Status.UNGRADED;
  }

  public Status getStatus() {
    if (!marks.result().verdicts().containsKey(task.id())) {
      return Status.UNGRADED;
    }
    return switch (getVerdict().status()) {
      case PASSED -> Status.PASSED;
      case FAILED -> Status.FAILED;
      case BROKEN -> Status.BROKEN;
      case TODO -> Status.TODO;
      case SKIPPED -> Status.UNGRADED;
    };
  }

  /** Returns empty for a task that passed or was not attempted. */
  public Optional<Failure> findFailure() {
    return getStatus() == Status.TODO
        ? Optional.empty()
        : getVerdict().failures().stream().findFirst();
  }

  /** Whether the policy gives other points than the verdict earns. */
  public boolean isAdjusted() {
    BigDecimal earned = getVerdict().isPassed() ? gradebook.getMaxPoints(task) : BigDecimal.ZERO;
    return marks
        .getPoints(task)
        .filter(points -> !isGraded() || points.compareTo(earned) != 0)
        .isPresent();
  }

  /** Returns text such as "0 of 4.5". */
  public String formatPoints() {
    return Marks.formatPoints(marks.getPoints(task), UNKNOWN_POINTS)
        + " of "
        + Marks.formatPoints(gradebook.getMaxPoints(task));
  }
}
