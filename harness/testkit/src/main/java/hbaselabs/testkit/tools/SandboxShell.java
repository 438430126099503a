package hbaselabs.testkit.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.internal.cluster.TestAssumptions;
import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.diagnostics.Fixtures;
import hbaselabs.testkit.internal.shell.HBaseShell;
import hbaselabs.testkit.internal.support.TruncatingOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Runs a student's script in HBase's shell. The sandbox's namespace replaces the default one, so
 * the script's {@code 'user_info'} is the test's {@code hbase.tableName("user_info")}. The script's
 * RPCs are counted in the sandbox's cost.
 */
public final class SandboxShell {
  /** A task's timeout must exceed this by JRuby's start-up time. */
  private static final Duration SCRIPT_TIMEOUT = Duration.ofSeconds(40);

  private static final int MAX_OUTPUT_BYTES = 4_000_000;
  private static final Pattern CONTINUED_LINE =
      Pattern.compile("(?:[,({\\[\\\\+]|=>)\\s*(?:#.*)?$");

  /** Null while a script runs, so that a shell whose script hangs is never reused. */
  private static final AtomicReference<@Nullable HBaseShell> IDLE_SHELL = new AtomicReference<>();

  private SandboxShell() {}

  /** Returns what the script printed. An error fails the test, with the script's line. */
  public static String run(Script script, Sandbox hbase) throws IOException {
    TestAssumptions.requirePosix("HBase's shell and a POSIX system");
    HBaseShell shell = acquireShell();
    var output = new ByteArrayOutputStream();
    var context =
        new HBaseShell.ScriptContext(
            hbase.configuration(),
            hbase.namespace(),
            new TruncatingOutputStream(output, MAX_OUTPUT_BYTES),
            SCRIPT_TIMEOUT);
    Optional<HBaseShell.ScriptError> error =
        shell.run(script.getFileName(), script.getText(), context);
    IDLE_SHELL.set(shell);
    String printed = output.toString(UTF_8).replace(hbase.namespace() + ":", "");
    script.addToTrace(
        hbase.namespace(),
        null,
        printed,
        error.map(HBaseShell.ScriptError::message).orElse(null),
        error.map(HBaseShell.ScriptError::line).orElse(0));
    if (error.isPresent()) {
      int line = error.get().line();
      String command = line == 0 ? "(an unknown line)" : extractCommand(line, script.getText());
      throw script.createFailure("The shell", command, Math.max(1, line), error.get().message());
    }
    return printed;
  }

  private static HBaseShell acquireShell() {
    HBaseShell shell = IDLE_SHELL.getAndSet(null);
    return shell != null
        ? shell
        : Fixtures.prepare(
            "start HBase's shell",
            () -> HBaseShell.start(TestkitOptions.get().attempt().toolsDirectory()));
  }

  /** Returns the line with this number, and the lines that a comma or a bracket joins to it. */
  static String extractCommand(int lineNumber, String script) {
    List<String> lines = script.lines().toList();
    int first = Math.clamp(lineNumber - 1, 0, lines.size() - 1);
    int last = first;
    while (first > 0 && isContinued(lines, first - 1)) {
      first--;
    }
    while (last < lines.size() - 1 && isContinued(lines, last)) {
      last++;
    }
    return String.join("\n", lines.subList(first, last + 1));
  }

  private static boolean isContinued(List<String> lines, int index) {
    return lines.get(index).strip().startsWith("#")
        ? index > 0 && isContinued(lines, index - 1)
        : CONTINUED_LINE.matcher(lines.get(index)).find();
  }
}
