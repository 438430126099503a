package hbaselabs.testkit.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.testkit.internal.support.ScriptText;
import org.junit.jupiter.api.Test;

class ScriptTest {

  @Test
  void removesByteOrderMarkAndCarriageReturns() {
    assertThat(ScriptText.decode("\uFEFFput '王'\r\nlist\r\n".getBytes(UTF_8)))
        .isEqualTo("put '王'\nlist\n");
  }

  @Test
  void extractsAllLinesOfShellCommand() {
    String command = "scan 't',\n  # why\n  LIMIT => 1";

    assertThat(SandboxShell.extractCommand(4, "# a list,\n" + command + "\nlist\n"))
        .isEqualTo(command);
  }
}
