package hbaselabs.cli.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PomModulesTest {
  @Test
  void replacesLabsAndLeavesCommentsUnchanged() {
    String pom =
        """
        <!-- Keep </modules> last. -->
          <modules>
            <module>labs</module>
            <!-- <module>labs/09-old</module>
            -->
        %s  </modules>
        """;

    assertThat(
            PomModules.replaceLabs(
                pom.formatted("    <module>labs/01-a</module>\n"), List.of("03-c", "02-b")))
        .isEqualTo(
            pom.formatted("    <module>labs/02-b</module>\n    <module>labs/03-c</module>\n"));
  }
}
