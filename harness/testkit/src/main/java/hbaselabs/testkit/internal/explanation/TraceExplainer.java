package hbaselabs.testkit.internal.explanation;

import hbaselabs.testkit.internal.explanation.TestExplanation.CallGroup;
import hbaselabs.testkit.internal.explanation.TestExplanation.ScriptRun;
import hbaselabs.testkit.internal.explanation.TestExplanation.Statement;
import hbaselabs.testkit.internal.hive.HiveStatement;
import hbaselabs.testkit.internal.metering.TestContext;
import hbaselabs.testkit.internal.trace.Interval;
import hbaselabs.testkit.internal.trace.Trace;
import hbaselabs.testkit.internal.trace.TracedCall;
import hbaselabs.testkit.internal.trace.TracedScript;
import hbaselabs.testkit.internal.trace.Usage;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the {@link TestExplanation} of a run that has just ended. */
final class TraceExplainer {
  private final String testName;
  private final @Nullable String variation;
  private final @Nullable TestContext test;
  private final Trace trace;
  private final List<Interval> intervals;
  private final TableUsages tableUsages = new TableUsages();

  /** {@code test} is null if the test has no sandbox. */
  TraceExplainer(String testName, @Nullable TestContext test, boolean repetition) {
    this.testName = testName;
    this.test = test;
    variation = repetition && test != null ? describeVariation(test) : null;
    trace = test == null ? new Trace() : test.getTrace();
    List<Interval> all = trace.getIntervals();
    List<Interval> used = all.stream().filter(interval -> !interval.isEmpty()).toList();
    intervals = used.isEmpty() ? all : used;
  }

  /** Selects the most expensive interval, and prefers one that has a budget. */
  TestExplanation explainPass() {
    return explain(
        Collections.max(
            intervals,
            Comparator.comparing((Interval interval) -> !interval.getBudgetChecks().isEmpty())
                .thenComparingLong(interval -> {
                  Usage usage = interval.getUsage();
                  return usage.rpcCount() + usage.rowsRead() + usage.mutationCount();
                })));
  }

  /** Selects the last interval, in which the test stopped. */
  TestExplanation explainFailure() {
    return explain(intervals.getLast());
  }

  private TestExplanation explain(Interval selected) {
    List<TracedCall> selectedCalls = trace.getCalls(selected);
    Set<TracedCall> selectedSet = Set.copyOf(selectedCalls);
    List<CallGroup> groups = CallGroups.collapse(selectedCalls);
    List<CallGroup> otherGroups =
        CallGroups.collapse(
            trace.getCalls().stream().filter(call -> !selectedSet.contains(call)).toList());
    return new TestExplanation(
        testName,
        variation,
        Costs.summarize(trace),
        intervals.stream().map(Costs::measure).toList(),
        selected.getIndex(),
        groups,
        otherGroups,
        trace.getOmittedCallCount() + countExcessCalls(groups) + countExcessCalls(otherGroups),
        tableUsages.describe(selected.getUsageByRegion()),
        test == null ? List.of() : StoreLayouts.describeTables(test, selected),
        selected.getJobs().stream().map(JobFlows::describe).toList(),
        trace.getScripts().stream().map(TraceExplainer::describeScript).distinct().toList());
  }

  private static long countExcessCalls(List<CallGroup> groups) {
    return groups.stream()
        .skip(TestExplanation.MAX_CALL_GROUPS)
        .mapToLong(CallGroup::callCount)
        .sum();
  }

  private static String describeVariation(TestContext test) {
    return switch (test.getCombinerPassCount()) {
      case 0 -> "the combiner never runs";
      case 2 -> "the combiner runs twice";
      default ->
          test.getFaultInjector().hasTarget() ? "a call fails" : "jobs run on the local runner";
    };
  }

  private static ScriptRun describeScript(TracedScript script) {
    List<Statement> statements =
        script.file().endsWith(".hql")
            ? HiveStatement.parseScript(script.text()).stream()
                .map(statement -> new Statement(statement.line(), statement.text()))
                .toList()
            : List.of();
    return new ScriptRun(
        script.file(),
        statements,
        script.error() == null ? null : Literals.removeGeneratedNames(script.error()));
  }
}
