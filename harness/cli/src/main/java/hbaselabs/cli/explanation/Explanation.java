package hbaselabs.cli.explanation;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.LabSnapshot;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.Attempt;
import hbaselabs.cli.execution.AttemptRunner;
import hbaselabs.cli.execution.Inspection;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.testkit.internal.explanation.TestExplanation;
import hbaselabs.worker.protocol.Event;
import hbaselabs.worker.protocol.Request;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What a task's code did, test by test. */
public record Explanation(Task task, Verdict verdict, List<ExplainedTest> tests) {
  /**
   * Runs the student's code, and then the reference solution if the handout has it. Stores nothing.
   */
  public static Explanation create(AttemptRunner runner, Task task, LabSnapshot snapshot, long seed)
      throws IOException, InterruptedException {
    Lab lab = task.lab();
    Inspection<Event.TaskExplained> student =
        runner.explainTask(
            Attempt.ofSourcesIn(lab.courseRoot(), List.of(task), seed, Request.Extent.ALL_TESTS),
            snapshot);
    List<TestExplanation> runs = listTests(student);
    List<TestExplanation> referenceRuns =
        lab.hasSolution() && hasComparableCost(lab, runs)
            ? explainReference(runner, task, seed)
            : List.of();
    List<ExplainedTest> tests = new ArrayList<>();
    for (TestExplanation run : runs) {
      tests.add(
          new ExplainedTest(
              run,
              student.verdict().failures().stream()
                  .filter(failure -> failure.testName().equals(run.name()))
                  .findFirst(),
              // The reference passes, so only its ordinary run is explained.
              referenceRuns.stream()
                  .filter(
                      reference -> reference.name().equals(run.name()) && run.variation() == null)
                  .findFirst()));
    }
    return new Explanation(task, student.verdict(), tests);
  }

  /** Whether {@code test} has the failure that the verdict shows. */
  public boolean hasFirstFailure(ExplainedTest test) {
    return test.failure().isPresent() && test.failure().get().equals(verdict.failures().getFirst());
  }

  /** Hive's RPCs are not traced, and a second run of a tool takes many seconds. */
  private static boolean hasComparableCost(Lab lab, List<TestExplanation> runs) {
    return lab.getMetadata().usesCluster()
        && runs.stream().anyMatch(run -> !lab.getMetadata().hasTools() || !run.calls().isEmpty());
  }

  private static List<TestExplanation> explainReference(AttemptRunner runner, Task task, long seed)
      throws IOException, InterruptedException {
    Attempt attempt = Attempt.ofSolution(List.of(task), seed);
    Inspection<Event.TaskExplained> reference =
        runner.explainTask(attempt, LabSnapshot.read(task.lab(), attempt.sourceDirectory()));
    return reference.verdict().isPassed() ? listTests(reference) : List.of();
  }

  private static List<TestExplanation> listTests(Inspection<Event.TaskExplained> inspection) {
    return inspection.event().map(Event.TaskExplained::tests).orElse(List.of());
  }
}
