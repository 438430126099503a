package hbaselabs.cli.verification;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.AttemptRunner;
import hbaselabs.cli.execution.WorkerOptions;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.skeleton.Skeletons;
import hbaselabs.cli.skeleton.Solution;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The allowlist holds none of the kit's own code for review. */
class HonestCodeTest {
  @TempDir Path tempDirectory;
  private final List<String> problems = new ArrayList<>();

  @Test
  void allowsEverySkeletonSolutionAndAlternative() throws Exception {
    CliOptions options = CliOptions.fromSystemProperties();
    try (var runner = new AttemptRunner(WorkerOptions.of(options, "allowlist", false), _ -> {})) {
      for (Lab lab : Course.load(options).labs()) {
        Solution solution = Solution.read(lab);
        checkSources(runner, "skeleton", Skeletons.load(lab), lab.getTasks());
        checkSources(runner, "solution", solution.sources(), lab.getTasks());
        for (Task task : lab.getTasks()) {
          for (ProofFile.Alternative alternative : ProofFile.read(task).alternatives()) {
            SourceTree sources = ProofFile.applyEdits(solution, task, alternative.edits());
            checkSources(runner, alternative.approach(), sources, List.of(task));
          }
        }
      }
    }
    assertThat(problems).isEmpty();
  }

  private void checkSources(AttemptRunner runner, String name, SourceTree sources, List<Task> tasks)
      throws Exception {
    Path root = Files.createTempDirectory(tempDirectory, "answer");
    sources.writeTo(tasks.getFirst().lab().getSourceDirectoryIn(root));
    runner
        .findBrokenTasks(root, tasks)
        .forEach((task, verdict) ->
            problems.add("%s, %s: %s%n".formatted(task.id(), name, verdict.formatMessages())));
  }
}
