package hbaselabs.cli.grading.report;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.grading.GradeResult;
import hbaselabs.cli.grading.Gradebook;
import hbaselabs.cli.grading.Marks;
import hbaselabs.cli.io.DisplayText;
import java.math.BigDecimal;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The text for one student. It omits the instructor's notes, which can name other students. */
final class Feedback {
  private static final String UNKNOWN_POINTS = "?";

  private Feedback() {}

  static String render(Gradebook gradebook, Marks marks) {
    GradeResult result = marks.result();
    boolean hasPoints = result.hasVerdicts() || !marks.taskPoints().isEmpty();
    var text = new StringBuilder(result.student());
    text.append(
        hasPoints || marks.total().isPresent()
            ? ": %s of %s points\n"
                .formatted(
                    Marks.formatPoints(marks.total(), UNKNOWN_POINTS),
                    Marks.formatPoints(gradebook.getMaxTotal()))
            : ": not graded.\n");
    if (!result.hasVerdicts()) {
      text.append(result.notes().getFirst()).append("\n");
    }
    marks.adjustments().forEach(line -> text.append(StringUtils.capitalize(line)).append("\n"));
    if (hasPoints) {
      for (Lab lab : gradebook.assignment().labs()) {
        text.append("\n").append(lab.id()).append("\n");
        lab.getTasks().forEach(task -> text.append(describeTask(gradebook, marks, task)));
      }
    }
    if (result.hasVerdicts() && !result.outdated()) {
      text.append(
          "\nThe seed of the generated data: %d\n".formatted(gradebook.assignment().seed()));
    }
    return DisplayText.stripControlCharacters(text.toString());
  }

  /** Returns all that the policy changes in the student's feedback; empty if nothing. */
  static String summarizePolicy(Gradebook gradebook, Marks marks) {
    return String.join("", marks.adjustments())
        + gradebook.assignment().getTasks().stream()
            .filter(task -> !describeWeight(gradebook, task).isEmpty())
            .map(task -> task.id() + "=" + gradebook.getMaxPoints(task))
            .collect(Collectors.joining(","));
  }

  private static String describeTask(Gradebook gradebook, Marks marks, Task task) {
    String line =
        "  %s/%s  %s%s\n"
            .formatted(
                Marks.formatPoints(marks.getPoints(task), UNKNOWN_POINTS),
                Marks.formatPoints(gradebook.getMaxPoints(task)),
                task,
                describeWeight(gradebook, task));
    if (!marks.result().hasVerdicts()) {
      return line;
    }
    Verdict verdict = marks.result().getVerdict(task);
    long seed = gradebook.assignment().seed();
    if (marks.result().outdated()) {
      seed =
          verdict.failures().stream()
              .flatMap(failure -> Stream.ofNullable(failure.seed()))
              .findFirst()
              .orElse(seed);
    }
    return line + describeVerdict(task, verdict, seed).indent(7);
  }

  private static String describeWeight(Gradebook gradebook, Task task) {
    BigDecimal maxPoints = gradebook.getMaxPoints(task);
    if (maxPoints.compareTo(BigDecimal.valueOf(task.points())) == 0) {
      return "";
    }
    return maxPoints.signum() == 0
        ? " (dropped for everyone)"
        : " (reweighted from %d for everyone)".formatted(task.points());
  }

  /** Returns an empty string for a task that passed. */
  static String describeVerdict(Task task, Verdict verdict, long seed) {
    return switch (verdict.status()) {
      case PASSED -> "";
      case TODO -> "Not done.";
      case SKIPPED -> "Not graded: " + verdict.formatMessages().getFirst();
      case FAILED, BROKEN ->
          verdict.formatMessages().getFirst()
              + (verdict.isPrivateFailure()
                  ? "\nThis test is private, so ./lab test does not run it."
                  : "\nTo reproduce this: ./lab test %s --seed %d".formatted(task.id(), seed));
    };
  }
}
