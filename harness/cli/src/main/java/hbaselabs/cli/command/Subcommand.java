package hbaselabs.cli.command;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Course;
import hbaselabs.cli.execution.AttemptRunner;
import hbaselabs.cli.execution.WorkerOptions;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.progress.ProgressFile;
import hbaselabs.cli.terminal.StandardStreams;
import hbaselabs.testkit.internal.process.Platform;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** Gives a subcommand the global options, and the objects that are built from them. */
abstract class Subcommand implements Callable<Integer> {
  @ParentCommand @Nullable LabCommand parent;

  final CliOptions getOptions() {
    return Objects.requireNonNull(parent).options();
  }

  final Course loadCourse() throws IOException {
    return Course.load(getOptions());
  }

  /** Loads the course, which must be the whole kit and not a handout. */
  final Course loadCourseWithSolutions() throws IOException {
    Course course = loadCourse();
    if (course.isHandout()) {
      throw new CommandException(
          "This command needs the solutions and their proof, which are not in this handout.");
    }
    return course;
  }

  final ProgressFile openProgressFile() {
    return new ProgressFile(getOptions(), StandardStreams::printNotice);
  }

  final AttemptRunner createRunner(String logName, boolean startClusterEagerly) {
    return new AttemptRunner(
        WorkerOptions.of(getOptions(), logName, startClusterEagerly), StandardStreams::printNotice);
  }

  /** {@code need} completes "This command needs". */
  static void rejectWindows(String need) {
    if (Platform.IS_WINDOWS) {
      throw new CommandException(Platform.describeWslAlternative("This command needs " + need));
    }
  }

  final void rejectClusterOption(String reason) {
    if (getOptions().usesExternalCluster()) {
      throw new CommandException(reason + ", so --cluster does not apply.");
    }
  }
}
