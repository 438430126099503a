package hbaselabs.cli.command;

import hbaselabs.cli.handout.HandoutUpdater;
import hbaselabs.cli.terminal.ExitCode;
import java.io.IOException;
import picocli.CommandLine.Command;

/** The launcher runs it from the jars that an interrupted update has saved. */
@Command(name = "finish-update", hidden = true, description = "Complete an interrupted update.")
final class FinishUpdateCommand extends Subcommand {
  @Override
  public Integer call() throws IOException {
    new HandoutUpdater(getOptions(), loadCourse(), UpdateCommand::printConflict)
        .finishPendingUpdate();
    return ExitCode.SUCCESS;
  }
}
