package hbaselabs.testkit.internal.reporting;

import hbaselabs.testkit.Task;
import hbaselabs.testkit.internal.cluster.ClusterLog;
import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** The output of {@code mvn test} in a lab: a line for each task, and each task's first failure. */
public final class ConsoleReport extends TaskListener {
  private static final int MAX_OUTPUT_LINES = 8;
  private static final int MAX_OUTPUT_WIDTH = 76;

  private final boolean enabled = TestkitOptions.get().printReport();
  private final List<TaskResult> results = new ArrayList<>();
  private final Set<String> printedInfrastructureErrors = new HashSet<>();
  private boolean hasFailure;

  /** Called by JUnit's service loader. */
  public ConsoleReport() {}

  @Override
  protected void onTaskFinished(TaskResult result) {
    if (enabled) {
      System.out.print(
          (results.isEmpty() ? "\n" : "") + formatOutput(result) + formatResult(result));
      results.add(result);
    }
  }

  /** Surefire's output is off, so this also prints the failures of tests that are not in a task. */
  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    super.executionFinished(node, result);
    hasFailure |= result.getStatus() == TestExecutionResult.Status.FAILED;
    if (enabled
        && node.getSource().orElse(null) instanceof MethodSource test
        && !test.getJavaClass().isAnnotationPresent(Task.class)) {
      result
          .getThrowable()
          .ifPresent(error ->
              System.out.print(
                  "✗ %s: %s\n%s"
                      .formatted(
                          test.getJavaClass().getSimpleName(),
                          node.getDisplayName(),
                          error.toString().indent(4))));
    }
  }

  /**
   * It precedes the verdict, which Maven's own summary already moves towards the top of the screen.
   */
  private static String formatOutput(TaskResult result) {
    List<String> lines = result.getFailureOutput().stripTrailing().lines().toList();
    if (lines.isEmpty()) {
      return "";
    }
    String excerpt =
        lines.stream()
            .limit(MAX_OUTPUT_LINES)
            .map(line -> line.replace('\t', ' ').replaceAll("\\p{Cc}", ""))
            .map(line -> StringUtils.abbreviate(line, "…", MAX_OUTPUT_WIDTH))
            .collect(Collectors.joining("\n", "", lines.size() > MAX_OUTPUT_LINES ? "\n…" : ""));
    return "  In the failing test of %s, your code printed:\n%s"
        .formatted(result.id(), excerpt.indent(4));
  }

  private String formatResult(TaskResult result) {
    String heading = result.id() + " " + result.title();
    if (result.isPassed()) {
      return "✓ "
          + heading
          + "\n"
          + result.findCost().map(cost -> cost.formatLine().indent(4)).orElse("");
    }
    Failure failure = result.failures().getFirst();
    return switch (failure.kind()) {
      case NOT_IMPLEMENTED ->
          "· %s: %s\n%s"
              .formatted(
                  heading,
                  failure.message().replace(result.id() + " is ", ""),
                  Objects.requireNonNullElse(failure.sourceLocation(), "").indent(4));
      case SKIPPED, NEEDS_REVIEW ->
          "- %s: skipped\n%s".formatted(heading, failure.describe().indent(4));
      case INFRASTRUCTURE_ERROR ->
          "! %s: no verdict\n%s"
              .formatted(
                  heading,
                  printedInfrastructureErrors.add(failure.message())
                      ? failure.describe().indent(4)
                      : "");
      default ->
          "✗ "
              + heading
              + "\n"
              + "%s:\n%s\n%d of %d tests failed. Hint: ./lab hint %s"
                  .formatted(
                      failure.testName(),
                      failure.describe(),
                      countFailedTests(result),
                      result.testCount(),
                      result.id())
                  .indent(4);
    };
  }

  private static long countFailedTests(TaskResult result) {
    return result.failures().stream()
        .filter(failure -> failure.kind() != FailureKind.SKIPPED)
        .count();
  }

  @Override
  public void testPlanExecutionFinished(TestPlan plan) {
    if (results.isEmpty()) {
      return;
    }
    // A task with private tests has several results.
    Map<String, Boolean> passedById =
        results.stream()
            .collect(Collectors.toMap(TaskResult::id, TaskResult::isPassed, Boolean::logicalAnd));
    System.out.printf(
        "%n%d of %d tasks pass. Tests run: %d, Failures: %d%n",
        Collections.frequency(passedById.values(), true),
        passedById.size(),
        results.stream().mapToInt(TaskResult::testCount).sum(),
        results.stream().mapToLong(ConsoleReport::countFailedTests).sum());
    if (ClusterLog.isOpen()) {
      System.out.println("The cluster's log: " + TestkitOptions.get().logFile());
    }
    // .mvn/jvm.config silences Maven's own summary.
    if (!hasFailure && results.stream().allMatch(TaskResult::isPassed)) {
      System.out.println(
          "SUCCESS: every test that ran in " + TestkitOptions.get().attempt().labId() + " passed.");
    }
    System.out.println();
    results.clear();
  }
}
