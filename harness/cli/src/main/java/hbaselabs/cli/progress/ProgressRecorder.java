package hbaselabs.cli.progress;

import hbaselabs.cli.course.LabSnapshot;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.course.TaskDependencies;
import hbaselabs.cli.execution.Attempt;
import hbaselabs.cli.execution.AttemptRunner;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.testkit.internal.config.Defaults;
import hbaselabs.worker.protocol.Request;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Runs the student's code and stores the verdicts. */
public record ProgressRecorder(ProgressFile file, AttemptRunner runner) {
  /**
   * Runs some tasks of the snapshot's lab. The verdicts are stored together at the end, so an
   * infrastructure error changes none of the lab's results.
   */
  public void runTasks(
      LabSnapshot snapshot, List<Task> tasks, long seed, BiConsumer<Task, Verdict> listener)
      throws IOException, InterruptedException {
    Fingerprints fingerprints = file.createFingerprints(snapshot);
    // Loading the parser overlaps with the worker's start.
    runner.prestartWorker(snapshot.lab());
    var dependencies = new TaskDependencies(snapshot);
    var attempt =
        Attempt.ofSourcesIn(snapshot.lab().courseRoot(), tasks, seed, Request.Extent.ALL_TESTS);
    Map<String, ProgressFile.Result> results = new HashMap<>();
    runner
        .runAttempt(attempt, snapshot, listener)
        .forEach((task, verdict) -> {
          if (isConclusive(verdict, seed)) {
            List<String> files = List.copyOf(dependencies.findFiles(task));
            results.put(
                task.id(),
                new ProgressFile.Result(
                    verdict,
                    fingerprints.computeFingerprint(files),
                    files,
                    System.currentTimeMillis()));
          }
        });
    if (!results.isEmpty()) {
      file.update(contents -> contents.results().putAll(results));
    }
  }

  /**
   * A failure on any seed shows that the code is wrong, but a pass counts only on the default one.
   */
  private static boolean isConclusive(Verdict verdict, long seed) {
    return !verdict.isSkipped() && (seed == Defaults.SEED || !verdict.isPassed());
  }
}
