package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.AnswerCode;
import hbaselabs.testkit.internal.bytecode.Expression;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.testkit.internal.diagnostics.Mismatch;
import hbaselabs.testkit.internal.diagnostics.Mismatch.Metric;
import hbaselabs.testkit.internal.metering.TestContext;
import hbaselabs.testkit.internal.trace.CallSite;
import hbaselabs.testkit.internal.trace.Trace;
import hbaselabs.testkit.internal.trace.TracedCall;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.Operation;
import org.apache.hadoop.hbase.client.Scan;
import org.jspecify.annotations.Nullable;

/**
 * All that is known about one failed test.
 *
 * @param errorText the exceptions or the script's error that failed the test; empty if an assertion
 *     did
 * @param output the start of what the code printed
 * @param context null if the test has no sandbox
 * @param comparison the differences in {@code mismatch}
 */
record Evidence(
    Failure failure,
    Mismatch mismatch,
    String errorText,
    AnswerCode code,
    String output,
    @Nullable TestContext context,
    Comparison comparison) {

  /** Whether the code returned, and an assertion on its result failed. */
  boolean isWrongResult() {
    return failure.kind() == FailureKind.WRONG_ANSWER && errorText.isEmpty();
  }

  /** Whether the code gave a wrong result, threw, or did not return. */
  boolean isWrongBehavior() {
    return failure.kind() != FailureKind.OVER_BUDGET;
  }

  boolean threw(String regex) {
    return Pattern.compile(regex).matcher(errorText).find();
  }

  boolean exceeds(Metric... metrics) {
    return mismatch instanceof Mismatch.OverBudget(Metric metric)
        && List.of(metrics).contains(metric);
  }

  boolean hasExtra() {
    return comparison().hasExtra();
  }

  boolean hasMissing() {
    return comparison().hasMissing();
  }

  /**
   * Whether the actual result or an exception has a match of {@code regex}, and the expected none.
   */
  boolean shows(String regex) {
    Predicate<String> matches = Pattern.compile(regex).asPredicate();
    return mismatch instanceof Mismatch.Unknown
        ? matches.test(failure.message())
        : comparison.actualTexts().stream().anyMatch(matches)
            && comparison.expectedTexts().stream().noneMatch(matches);
  }

  Trace getTrace() {
    return context == null ? new Trace() : context.getTrace();
  }

  /** For an exceeded budget, returns only the calls that it counts. */
  List<TracedCall> getCalls() {
    return isWrongBehavior() ? getTrace().getCalls() : getTrace().getTotals().calls();
  }

  <T extends Operation> Stream<T> findOperations(Class<T> type) {
    return getCalls().stream()
        .flatMap(call -> call.getOperations().stream())
        .filter(type::isInstance)
        .map(type::cast);
  }

  Optional<TracedScan> findLastScan() {
    return getCalls().reversed().stream()
        .flatMap(call ->
            call.getOperations().stream()
                .filter(Scan.class::isInstance)
                .map(scan -> new TracedScan((Scan) scan, call)))
        .findFirst();
  }

  /**
   * Returns where the code calls a method or a constructor that matches {@code callRegex}, or else
   * where it made its last call to HBase.
   */
  @Nullable String locate(String callRegex) {
    Optional<String> lastCall =
        getCalls().reversed().stream()
            .flatMap(call -> call.getSite().stream())
            .map(CallSite::sourceLocation)
            .findFirst();
    return code.findCalls(callRegex)
        .map(Expression::getLocation)
        .findFirst()
        .or(() -> lastCall)
        .or(() -> getTrace().findLastScript().map(script -> script.file() + ":1"))
        .orElse(null);
  }
}
