package hbaselabs.cli;

import hbaselabs.cli.command.LabCommand;
import hbaselabs.cli.terminal.WindowsConsole;
import hbaselabs.testkit.internal.process.Platform;
import java.util.Locale;

/** The main class, which the {@code lab} launcher starts. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Locale.setDefault(Locale.ROOT);
    if (Platform.IS_WINDOWS) {
      WindowsConsole.enableUtf8AndAnsi();
    }
    System.exit(LabCommand.execute(arguments));
  }
}
