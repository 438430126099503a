package hbaselabs.cli.io;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProcessResultTest {
  @Test
  void killsProgramAtTimeout() {
    assertThatThrownBy(
            () -> ProcessResult.run(new ProcessBuilder("sleep", "600"), Duration.ofMillis(1)))
        .isInstanceOf(CommandException.class)
        .hasMessageContaining("waiting for: sleep 600");
  }
}
