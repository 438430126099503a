import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.testkit.MiniHBase;
import hbaselabs.testkit.Sandbox;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

@MiniHBase
class LoggingTest {
  @Test
  void keepsTheApplicationsLoggingConfiguration(Sandbox hbase) throws Exception {
    hbase.emptyTable("info").create();

    LoggerFactory.getLogger("example.Store").info("stored");

    assertThat(Path.of("target/application.log")).hasContent("INFO - stored");
    assertThat(java.util.logging.Logger.getLogger("").getHandlers()).isNotEmpty();
    assertThat(Path.of("target/cluster.log")).exists();
  }
}
