package hbaselabs.cli.command;

import hbaselabs.cli.cluster.LabCluster;
import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.execution.ToolDownloader;
import hbaselabs.cli.io.TempDirectory;
import hbaselabs.cli.terminal.StandardStreams;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "hive",
    description = "A HiveQL prompt on a lab's tables. It also reads a script from standard input.")
final class HiveCommand extends Subcommand {
  @Parameters(paramLabel = "LAB", arity = "0..1", description = "By default, the sample tables.")
  @Nullable String name;

  @Override
  public Integer call() throws IOException, InterruptedException {
    rejectWindows("a POSIX system");
    Course course = loadCourse();
    Lab lab = name == null ? null : course.getLab(name);
    Lab hiveLab = course.getHiveLab();
    ToolDownloader.downloadIfMissing(hiveLab, StandardStreams::printNotice);
    try (var tempDirectory = new TempDirectory();
        var cluster =
            LabCluster.findOrStart(
                getOptions(), lab, tempDirectory.path(), StandardStreams::printNotice)) {
      return cluster.runHive(hiveLab.getToolsDirectory(), tempDirectory.path());
    }
  }
}
