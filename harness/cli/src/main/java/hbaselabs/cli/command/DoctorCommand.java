package hbaselabs.cli.command;

import hbaselabs.cli.execution.EnvironmentChecks;
import hbaselabs.cli.execution.TaskStatus;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.terminal.ExitCode;
import hbaselabs.cli.terminal.VerdictFormatter;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "doctor", description = "Check this machine, and name the fix for each problem.")
final class DoctorCommand extends Subcommand {
  private interface Check {
    String run() throws IOException, InterruptedException;
  }

  private boolean allPassed = true;

  @Override
  public Integer call() throws InterruptedException {
    runCheck(EnvironmentChecks::checkJava);
    runCheck(EnvironmentChecks::checkMaven);
    runCheck(EnvironmentChecks::checkMemory);
    runCheck(() -> EnvironmentChecks.checkStateDirectory(getOptions()));
    try (var runner = createRunner("doctor", true)) {
      runCheck(() -> EnvironmentChecks.checkCluster(runner));
    }
    List<String> ignoredVariables = EnvironmentChecks.findIgnoredEnvironmentVariables();
    if (!ignoredVariables.isEmpty()) {
      System.out.println("  The labs ignore " + String.join(", ", ignoredVariables) + ".");
    }
    return allPassed ? ExitCode.SUCCESS : ExitCode.ERROR;
  }

  private void runCheck(Check check) throws InterruptedException {
    try {
      System.out.println(VerdictFormatter.formatSymbol(TaskStatus.PASSED) + " " + check.run());
    } catch (CommandException | IOException e) {
      allPassed = false;
      System.out.println(VerdictFormatter.formatSymbol(TaskStatus.FAILED) + " " + e.getMessage());
    }
  }
}
