package hbaselabs.testkit;

import hbaselabs.testkit.internal.cost.Measure;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.testkit.internal.diagnostics.Mismatch;
import hbaselabs.testkit.internal.diagnostics.TestFailure;
import hbaselabs.testkit.internal.metering.TestContext;
import hbaselabs.testkit.internal.support.DiffText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractAssert;
import org.jspecify.annotations.Nullable;

/**
 * An assertion whose failure has three parts: the request ({@code as}), the difference, and a
 * diagnosis. The diagnosis is the cause, where one of the testkit's rules has evidence of it. If
 * not, it is the first of this assertion's checks that matches. Add them before the comparison;
 * they never make an assertion fail.
 *
 * @param <S> the assertion's own type
 * @param <A> the type of the actual value
 */
public abstract class DiagnosticAssert<S extends DiagnosticAssert<S, A>, A>
    extends AbstractAssert<S, A> {
  private record DiagnosisRule<A>(Predicate<A> symptom, String cause) {}

  private final List<DiagnosisRule<A>> rules = new ArrayList<>();

  protected DiagnosticAssert(@Nullable A actual, Class<?> selfType) {
    super(actual, selfType);
  }

  /** Gives a check for a failure whose actual value matches {@code symptom}. Null matches none. */
  public S suspecting(Predicate<A> symptom, String cause) {
    rules.add(new DiagnosisRule<>(symptom, cause));
    return myself;
  }

  /** Gives a check for a failure that no earlier symptom matches. */
  public S otherwise(String cause) {
    return suspecting(_ -> true, cause);
  }

  /** Returns the error to throw for a wrong answer. */
  protected AssertionError createFailure(String message) {
    return createFailure(message, new Mismatch.Unknown());
  }

  /** Returns the error to throw for a wrong answer, with something to check. */
  protected AssertionError createFailure(String message, String check) {
    return buildFailure(FailureKind.WRONG_ANSWER, message, check, new Mismatch.Unknown());
  }

  /** Returns the error to throw for a wrong answer, whose elements the diagnosis rules compare. */
  protected AssertionError createFailure(
      String message, List<String> expected, List<String> actualElements) {
    return createFailure(message, new Mismatch.OfValues(expected, actualElements));
  }

  AssertionError createFailure(String message, Mismatch mismatch) {
    return buildFailure(FailureKind.WRONG_ANSWER, message, null, mismatch);
  }

  /** Returns the error to throw for an exceeded budget. */
  protected AssertionError createBudgetFailure(
      String message, String check, Mismatch.Metric metric) {
    return buildFailure(FailureKind.OVER_BUDGET, message, check, new Mismatch.OverBudget(metric));
  }

  /** Records a budget for {@code explain}, and fails if {@code count} exceeds it. */
  protected S checkBudget(
      String countFormat,
      Measure measure,
      long count,
      long budget,
      String check,
      Mismatch.Metric metric) {
    TestContext.findActive().ifPresent(TestContext::markBudgetChecked);
    TestContext.recordBudgetCheck(measure, count, budget);
    if (count > budget) {
      throw createBudgetFailure(
          "%s; the budget is %,d.".formatted(countFormat.formatted(count), budget), check, metric);
    }
    return myself;
  }

  /**
   * Lists the first few missing and unexpected lines, each after a line break. Empty if there are
   * none.
   */
  protected static String listDifferences(List<String> expectedLines, List<String> actualLines) {
    return DiffText.listDifferences(expectedLines, actualLines, line -> line);
  }

  private AssertionError buildFailure(
      FailureKind kind, String message, @Nullable String cause, Mismatch mismatch) {
    Stream<String> matchedCause =
        rules.stream().filter(this::matchesActual).map(DiagnosisRule::cause).limit(1);
    String diagnosis =
        Stream.concat(Stream.ofNullable(cause), matchedCause)
            .collect(Collectors.joining("\n"))
            .strip();
    return TestFailure.ofMismatch(
        Failure.of(kind, (descriptionText() + "\n" + message).strip()).withCheck(diagnosis),
        mismatch);
  }

  /** A symptom that throws, such as one that reads the first of no rows, does not match. */
  private boolean matchesActual(DiagnosisRule<A> rule) {
    try {
      return actual != null && rule.symptom().test(actual);
    } catch (RuntimeException _) {
      return false;
    }
  }
}
