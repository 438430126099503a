package hbaselabs.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.hadoop.hbase.client.Admin;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs small {@code @MiniHBase} classes, as a library user writes them. */
class MiniHBaseTest {
  private static List<Throwable> runAndListErrors(Class<?> testClass) {
    var listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(testClass))
                .build(),
            listener);
    assertThat(listener.getSummary().getTestsStartedCount()).isPositive();
    return listener.getSummary().getFailures().stream()
        .map(TestExecutionSummary.Failure::getException)
        .toList();
  }

  @MiniHBase(timeoutSeconds = 1)
  static class Hanging {
    @Test
    void blocksForever() throws InterruptedException {
      new CountDownLatch(1).await();
    }
  }

  @Test
  void endsHangingTestAtTimeout() {
    assertThat(runAndListErrors(Hanging.class))
        .singleElement()
        .asString()
        .contains("Timed out after 1 seconds");
  }

  @MiniHBase
  static class Leaking {
    @Test
    void leaksAdmin(Sandbox hbase) throws IOException {
      hbase.connection().getAdmin();
    }
  }

  @Test
  void failsTestThatLeaksResource() {
    assertThat(runAndListErrors(Leaking.class))
        .singleElement()
        .asString()
        .contains("Admin opened here was left open");
  }

  @MiniHBase
  static class ClosingInAfterEach {
    private Admin admin;

    @BeforeEach
    void openAdmin(Sandbox hbase) throws IOException {
      admin = hbase.connection().getAdmin();
    }

    @AfterEach
    void closeAdmin() throws IOException {
      admin.close();
    }

    @Test
    void listsNamespaces() throws IOException {
      assertThat(admin.listNamespaces()).contains("default");
    }
  }

  @Test
  void acceptsResourceClosedInAfterEach() {
    assertThat(runAndListErrors(ClosingInAfterEach.class)).isEmpty();
  }

  @Test
  void rejectsSecondSandboxAndKeepsMeteringTheFirst() throws IOException {
    try (Sandbox hbase = Sandbox.open()) {
      assertThatThrownBy(Sandbox::open)
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("Another Sandbox");

      hbase.emptyTable("f").create().table().put(Shell.put("a", "f:q", "1"));

      assertThat(hbase.cost().mutations()).isEqualTo(1);
    }
  }
}
