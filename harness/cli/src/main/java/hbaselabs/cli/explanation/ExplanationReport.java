package hbaselabs.cli.explanation;

import com.fasterxml.jackson.annotation.JsonProperty;
import hbaselabs.cli.execution.TaskStatus;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.testkit.internal.cost.CostSummary;
import hbaselabs.testkit.internal.explanation.TableLayout;
import hbaselabs.testkit.internal.explanation.TestExplanation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JSON output of {@code explain}. */
public record ExplanationReport(
    @JsonProperty("id") String id,
    @JsonProperty("title") String title,
    @JsonProperty("status") TaskStatus status,
    @JsonProperty("messages") List<String> messages,
    @JsonProperty("printed") String output,
    @JsonProperty("tests") List<TestEntry> tests) {
  /** One test. {@link TestExplanation} describes the components. */
  public record TestEntry(
      @JsonProperty("name") String name,
      @JsonProperty("status") TaskStatus status,
      @JsonProperty("variation") @Nullable String variation,
      @JsonProperty("cost") CostSummary cost,
      @JsonProperty("referenceCost") @Nullable CostSummary referenceCost,
      @JsonProperty("measurements") int measurementCount,
      @JsonProperty("calls") List<TestExplanation.CallGroup> calls,
      @JsonProperty("otherCalls") List<TestExplanation.CallGroup> otherCalls,
      @JsonProperty("omittedCalls") long omittedCallCount,
      @JsonProperty("tables") List<TestExplanation.TableUsage> tables,
      @JsonProperty("storage") List<TableLayout> storage,
      @JsonProperty("jobs") List<TestExplanation.JobFlow> jobs,
      @JsonProperty("scripts") List<TestExplanation.ScriptRun> scripts,
      @JsonProperty("totals") List<TotalEntry> totals) {}

  /** One count. */
  public record TotalEntry(
      @JsonProperty("measure") String measure,
      @JsonProperty("actual") long actual,
      @JsonProperty("budget") @Nullable Long budget,
      @JsonProperty("reference") @Nullable Long reference) {}

  public static ExplanationReport of(Explanation explanation) {
    Verdict verdict = explanation.verdict();
    return new ExplanationReport(
        explanation.task().id(),
        explanation.task().title(),
        verdict.status(),
        verdict.formatMessages(),
        verdict.output(),
        explanation.tests().stream().map(ExplanationReport::createEntry).toList());
  }

  private static TestEntry createEntry(ExplainedTest test) {
    TestExplanation run = test.run();
    return new TestEntry(
        run.name(),
        test.getStatus(),
        run.variation(),
        run.cost(),
        test.reference().map(TestExplanation::cost).orElse(null),
        run.measurements().size(),
        run.calls(),
        run.otherCalls(),
        run.omittedCallCount(),
        run.tables(),
        run.storage(),
        run.jobs(),
        run.scripts(),
        test.listTotals().stream()
            .map(total ->
                new TotalEntry(
                    total.measure().id(), total.actual(), total.budget(), total.reference()))
            .toList());
  }
}
