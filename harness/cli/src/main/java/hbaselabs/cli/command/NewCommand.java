package hbaselabs.cli.command;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.skeleton.LabGenerator;
import hbaselabs.cli.terminal.ExitCode;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Create a lab that already passes the proof.")
final class NewCommand extends Subcommand {
  @Parameters(paramLabel = "NN-name", description = "Such as 50-my-topic.")
  String labId = "";

  @Override
  public Integer call() throws IOException {
    var _ = loadCourseWithSolutions();
    Lab lab = LabGenerator.generateLab(getOptions(), labId);
    System.out.printf(
        "Created labs/%s and solutions/%1$s. Next: docs/writing-a-lab.md, then ./lab verify %s%n",
        lab.id(), lab.number());
    return ExitCode.SUCCESS;
  }
}
