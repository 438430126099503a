package hbaselabs.cli.execution;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.TempDirectory;
import hbaselabs.cli.skeleton.Skeletons;
import hbaselabs.testkit.internal.config.Defaults;
import hbaselabs.worker.protocol.Request;
import java.io.IOException;
import java.util.List;

/** Finds the instructor's errors in private tests before a student's code meets them. */
public final class PrivateTestChecker {
  private PrivateTestChecker() {}

  /**
   * Compiles the private tests against the skeletons, which declare all that an answer must have.
   *
   * @throws CommandException with the file and line of the first error
   */
  public static void checkCompilation(CliOptions options, List<Lab> labs)
      throws IOException, InterruptedException {
    var workerOptions =
        WorkerOptions.of(options, "private-tests", /* startClusterEagerly= */ false);
    try (var root = new TempDirectory();
        var runner = new AttemptRunner(workerOptions, _ -> {})) {
      for (Lab lab : labs.stream().filter(lab -> !lab.getPrivateTests().isEmpty()).toList()) {
        var attempt =
            Attempt.ofSourcesIn(
                    root.path(), lab.getTasks(), Defaults.SEED, Request.Extent.CHECK_ALLOWLIST)
                .withPrivateTests();
        Skeletons.load(lab).writeTo(attempt.sourceDirectory());
        for (var entry : runner.findBrokenTasks(attempt).entrySet()) {
          if (entry.getValue().status() == TaskStatus.BROKEN) {
            throw new CommandException(
                "The tests of %s must compile with its skeleton:\n%s"
                    .formatted(
                        entry.getKey().id(),
                        entry.getValue().formatMessages().getFirst().indent(4).stripTrailing()));
          }
        }
      }
    }
  }
}
