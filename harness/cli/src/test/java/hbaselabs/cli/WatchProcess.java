package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** A running {@code watch --json}, and its output so far. */
final class WatchProcess implements AutoCloseable {
  /** Long enough for the first start, which builds the CDS archive. */
  static final Duration TIMEOUT = Duration.ofMinutes(3);

  private final Process process;
  private final List<String> outputLines = new CopyOnWriteArrayList<>();
  private final List<String> errorLines = new CopyOnWriteArrayList<>();

  WatchProcess(ProcessBuilder command) throws IOException {
    process = command.start();
    Thread.ofPlatform()
        .daemon()
        .start(() -> process.inputReader(StandardCharsets.UTF_8).lines().forEach(outputLines::add));
    Thread.ofPlatform()
        .daemon()
        .start(() -> process.errorReader(StandardCharsets.UTF_8).lines().forEach(errorLines::add));
  }

  ProcessHandle getHandle() {
    return process.toHandle();
  }

  void pressKey(char key) throws IOException {
    process.getOutputStream().write(key);
    process.getOutputStream().flush();
  }

  /** Returns each task's status in the latest report, or {@code stale}. */
  Map<String, String> getStatuses() {
    return outputLines.isEmpty()
        ? Map.of()
        : CommandResult.parseCurrentStatuses(outputLines.getLast());
  }

  void awaitStatus(String taskId, String expectedStatus) {
    await()
        .atMost(TIMEOUT)
        .untilAsserted(() ->
            assertThat(getStatuses()).as("%s", errorLines).containsEntry(taskId, expectedStatus));
  }

  void awaitError(String expectedText) {
    await()
        .atMost(TIMEOUT)
        .untilAsserted(() -> assertThat(errorLines).anyMatch(line -> line.contains(expectedText)));
  }

  @Override
  public void close() {
    process.toHandle().destroy();
    process.onExit().join();
  }
}
