package hbaselabs.cli.command;

import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.terminal.ExitCode;
import hbaselabs.cli.watch.WatchLoop;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "watch", description = "Go to your next task, and rerun it on every save.")
final class WatchCommand extends Subcommand {
  @Parameters(paramLabel = "LAB|TASK", arity = "0..1", description = "Where to begin.")
  @Nullable String name;

  @Option(names = "--json", description = "Print a line of JSON after each run; needs no terminal.")
  boolean json;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Course course = loadCourse();
    List<Task> initialTasks = name == null ? List.of() : course.selectTasks(List.of(name));
    try (var runner = createRunner("watch", true)) {
      WatchLoop.run(
          new HarnessBuild(getOptions()), course, openProgressFile(), runner, initialTasks, json);
    }
    return ExitCode.SUCCESS;
  }
}
