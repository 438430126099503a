package hbaselabs.cli.command;

import hbaselabs.cli.handout.HandoutUpdater;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.terminal.ExitCode;
import hbaselabs.cli.terminal.StandardStreams;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "update", description = "Apply a handout, keeping all your edits.")
final class UpdateCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE.zip",
      description = "A newer handout, or an older one that you missed.")
  Path zipFile = Path.of("");

  @Override
  public Integer call() throws IOException {
    var updater = new HandoutUpdater(getOptions(), loadCourse(), UpdateCommand::printConflict);
    HandoutUpdater.Result result = updater.applyUpdate(zipFile);
    if (result.olderHandout()) {
      StandardStreams.printNotice(
          zipFile
              + " is older than the handout that you have, so it only adds the labs and solutions that you lack.");
    }
    System.out.printf(
        "Updated %s. You have %s.%n",
        DisplayText.formatCount(result.changedFileCount(), "file"),
        DisplayText.formatCount(result.labCount(), "lab"));
    return ExitCode.SUCCESS;
  }

  static void printConflict(HandoutUpdater.Conflict conflict) {
    System.out.println("Kept your edits in " + DisplayText.formatPath(conflict.file()));
    conflict
        .newVersion()
        .ifPresent(file ->
            System.out.println("  Its new version, to compare: " + DisplayText.formatPath(file)));
  }
}
