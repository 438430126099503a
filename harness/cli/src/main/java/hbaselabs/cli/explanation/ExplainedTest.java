package hbaselabs.cli.explanation;

import hbaselabs.cli.execution.TaskStatus;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.testkit.internal.cost.BudgetCheck;
import hbaselabs.testkit.internal.cost.CostSummary;
import hbaselabs.testkit.internal.cost.Measure;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.testkit.internal.explanation.TestExplanation;
import hbaselabs.testkit.internal.explanation.TestExplanation.Measurement;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One test of an {@link Explanation}.
 *
 * @param run what the student's code did
 * @param reference what the reference solution did
 */
public record ExplainedTest(
    TestExplanation run, Optional<Failure> failure, Optional<TestExplanation> reference) {
  /** These are listed even without a budget, unless they are zero. */
  private static final Set<Measure> MAIN_MEASURES =
      EnumSet.of(
          Measure.RPCS,
          Measure.ROWS_READ,
          Measure.ROWS_RETURNED,
          Measure.MUTATIONS,
          Measure.RECORDS_SHUFFLED,
          Measure.STORE_FILES_TOUCHED,
          Measure.BLOCKS_READ,
          Measure.CACHE_HITS,
          Measure.BYTES_FLUSHED,
          Measure.BYTES_REWRITTEN);

  /** One count of the selected measurement, beside its budget and the reference's count. */
  public record Total(
      Measure measure, long actual, @Nullable Long budget, @Nullable Long reference) {
    public boolean isZero() {
      return actual == 0 && (reference == null || reference == 0);
    }

    public boolean isOverBudget() {
      return budget != null && actual > budget;
    }
  }

  public TaskStatus getStatus() {
    return Verdict.of(1, failure.stream().toList(), "").status();
  }

  /** Whether the code made a call, or ran a job or a script, or the test inspected its stores. */
  public boolean hasActivity() {
    return !run.cost().equals(CostSummary.ZERO)
        || !run.storage().isEmpty()
        || !run.jobs().isEmpty()
        || !run.scripts().isEmpty();
  }

  /** Whether the totals may be below the reference's only because a wrong result ended the test. */
  public boolean hasStoppedEarly() {
    return failure.filter(actual -> actual.kind() != FailureKind.OVER_BUDGET).isPresent()
        && listTotals().stream()
            .anyMatch(total -> total.reference() != null && total.actual() < total.reference());
  }

  public List<Total> listTotals() {
    Optional<Measurement> expected =
        reference.flatMap(test -> test.findMeasurement(run.selectedIndex()));
    return run.findMeasurement(run.selectedIndex()).stream()
        .flatMap(actual ->
            Stream.of(Measure.values()).map(measure -> compare(measure, actual, expected)))
        .filter(total ->
            total.budget() != null || (MAIN_MEASURES.contains(total.measure()) && !total.isZero()))
        .toList();
  }

  private static Total compare(
      Measure measure, Measurement actual, Optional<Measurement> reference) {
    List<BudgetCheck> checks = listChecks(actual, measure);
    List<BudgetCheck> referenceChecks =
        reference.map(other -> listChecks(other, measure)).orElse(List.of());
    if (!checks.isEmpty()) {
      BudgetCheck tightest =
          Collections.min(
              checks, Comparator.comparingLong(check -> check.budget() - check.actual()));
      int index = checks.indexOf(tightest);
      return new Total(
          measure,
          tightest.actual(),
          tightest.budget(),
          index < referenceChecks.size() ? referenceChecks.get(index).actual() : null);
    }
    // A wrong result ends a test before its budgets, which the reference's run then supplies.
    Long referenceTotal = reference.map(other -> other.totals().get(measure)).orElse(null);
    Long budget =
        referenceChecks.stream()
            .filter(check -> referenceTotal != null && check.actual() == referenceTotal)
            .map(BudgetCheck::budget)
            .findFirst()
            .orElse(null);
    return new Total(measure, actual.totals().getOrDefault(measure, 0L), budget, referenceTotal);
  }

  private static List<BudgetCheck> listChecks(Measurement measurement, Measure measure) {
    return measurement.budgetChecks().stream().filter(check -> check.measure() == measure).toList();
  }
}
