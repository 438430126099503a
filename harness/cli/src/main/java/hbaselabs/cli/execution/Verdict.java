package hbaselabs.cli.execution;

import hbaselabs.cli.course.Task;
import hbaselabs.testkit.internal.cost.CostSummary;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.worker.protocol.Event;
import hbaselabs.worker.protocol.PrivateTestSources;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of one task.
 *
 * @param testCount the number of tests, or 0 if the task did not run to its end
 * @param failures the failure to show comes first
 * @param output the start of what the code printed in the first failure's test
 * @param cost the sum over a passing task's tests; null if it is zero or unknown
 * @param note one line of advice on a pass; null if there is none
 */
public record Verdict(
    TaskStatus status,
    int testCount,
    List<Failure> failures,
    String output,
    @Nullable CostSummary cost,
    @Nullable String note) {
  public static final Verdict NOT_RUN = new Verdict(TaskStatus.TODO, 0, List.of(), "");

  /** A verdict with no cost. */
  public Verdict(TaskStatus status, int testCount, List<Failure> failures, String output) {
    this(status, testCount, failures, output, null, null);
  }

  static Verdict of(Event.TaskFinished result) {
    return result.failures().isEmpty()
        ? new Verdict(TaskStatus.PASSED, result.testCount(), List.of(), "", result.cost(), null)
        : of(result.testCount(), result.failures(), result.output());
  }

  /**
   * Derives the status from the kinds of the failures. A skipped test never hides another failure.
   */
  public static Verdict of(int testCount, List<Failure> failures, String output) {
    List<Failure> sorted =
        failures.stream()
            .sorted(Comparator.comparing(failure -> !failure.kind().isVerdict()))
            .toList();
    return new Verdict(deriveStatus(failures), testCount, sorted, output);
  }

  private static TaskStatus deriveStatus(List<Failure> failures) {
    Set<FailureKind> kinds =
        failures.stream()
            .map(Failure::kind)
            .filter(FailureKind::isVerdict)
            .collect(Collectors.toSet());
    if (kinds.isEmpty()) {
      return failures.isEmpty() ? TaskStatus.PASSED : TaskStatus.SKIPPED;
    }
    if (kinds.contains(FailureKind.COMPILE_ERROR)) {
      return TaskStatus.BROKEN;
    }
    return kinds.equals(Set.of(FailureKind.NOT_IMPLEMENTED)) ? TaskStatus.TODO : TaskStatus.FAILED;
  }

  public boolean isPassed() {
    return status == TaskStatus.PASSED;
  }

  /** A skipped result is never stored, and never counts as zero points in grades. */
  public boolean isSkipped() {
    return status == TaskStatus.SKIPPED;
  }

  public boolean needsReview() {
    return isSkipped()
        && failures.stream().anyMatch(failure -> failure.kind() == FailureKind.NEEDS_REVIEW);
  }

  /** Whether the failure to show is a private test's, which the student cannot reproduce. */
  public boolean isPrivateFailure() {
    return !failures.isEmpty()
        && failures.getFirst().testName().startsWith(PrivateTestSources.TEST_NAME_PREFIX);
  }

  /** Returns the task's points if all its tests passed, and otherwise 0. */
  public int computePoints(Task task) {
    return isPassed() ? task.points() : 0;
  }

  /** Returns each distinct failure as plain text. */
  public List<String> formatMessages() {
    return failures.stream()
        .map(failure ->
            (status == TaskStatus.FAILED ? failure.testName() + ":\n" : "") + failure.describe())
        .distinct()
        .toList();
  }

  Verdict withNote(String text) {
    return new Verdict(status, testCount, failures, output, cost, text);
  }

  /** Returns a copy with only the first failure, and without the output. */
  public Verdict keepFirstFailure() {
    return new Verdict(status, 0, failures.stream().limit(1).toList(), "");
  }

  /** Returns a copy in which {@code sentences} follow the first failure's diagnosis. */
  Verdict appendDiagnosis(List<String> sentences) {
    if (sentences.isEmpty()) {
      return this;
    }
    Failure first = failures.getFirst();
    String diagnosis =
        Stream.concat(
                Stream.ofNullable(first.diagnosis()),
                sentences.stream().map(sentence -> sentence + "."))
            .collect(Collectors.joining("\n"));
    List<Failure> updated = new ArrayList<>(failures);
    updated.set(0, first.withDiagnosis(diagnosis));
    return new Verdict(status, testCount, updated, output);
  }
}
