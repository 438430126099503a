package hbaselabs.worker.standalone;

import hbaselabs.testkit.internal.cluster.Configurations;
import hbaselabs.testkit.internal.cluster.ExternalCluster;
import hbaselabs.testkit.internal.cluster.JvmSetup;
import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.shell.HBaseShell;
import hbaselabs.testkit.internal.support.ScriptText;
import java.io.Console;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;

/**
 * The main class behind {@code ./lab shell}. It reads commands from the terminal, or else a script
 * from standard input.
 */
public final class ShellMain {
  private static final int EXIT_SCRIPT_FAILED = 1;

  private ShellMain() {}

  /**
   * The arguments are the tools directory, the history file and the namespace of unqualified table
   * names. {@code -Dlab.cluster} names the cluster.
   */
  public static void main(String[] arguments) throws InterruptedException {
    int exitCode;
    try {
      String tempDirectory = System.getProperty("java.io.tmpdir");
      JvmSetup.prepareForHadoop();
      // JRuby needs its temporary files until exit, so they go where the CLI deletes them later.
      System.setProperty("java.io.tmpdir", tempDirectory);
      Configuration configuration =
          ExternalCluster.connect(TestkitOptions.get().externalClusterDirectory().orElseThrow());
      exitCode =
          runShell(
              Path.of(arguments[0]),
              Configurations.withoutMetering(configuration),
              Path.of(arguments[1]),
              arguments[2]);
    } catch (IOException | RuntimeException e) {
      System.err.println("The shell cannot run: " + e.getMessage());
      exitCode = ClusterClient.EXIT_NOT_READY;
    }
    System.exit(exitCode);
  }

  private static int runShell(
      Path toolsDirectory, Configuration configuration, Path historyFile, String namespace)
      throws IOException {
    if (Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent()) {
      HBaseShell.interact(toolsDirectory, configuration, namespace, historyFile);
      return 0;
    }
    var context = new HBaseShell.ScriptContext(configuration, namespace, System.out, null);
    HBaseShell shell = HBaseShell.start(toolsDirectory);
    return runScript(shell, ScriptText.decode(System.in.readAllBytes()), context, System.err);
  }

  /** Runs a script up to its first error, prints that to {@code err}, and returns the exit code. */
  static int runScript(
      HBaseShell shell, String script, HBaseShell.ScriptContext context, PrintStream err) {
    Optional<HBaseShell.ScriptError> result = shell.run("(stdin)", script, context);
    result.ifPresent(
        error -> err.printf("%n(stdin):%d: ERROR: %s%n", error.line(), error.message()));
    return result.isPresent() ? EXIT_SCRIPT_FAILED : 0;
  }
}
