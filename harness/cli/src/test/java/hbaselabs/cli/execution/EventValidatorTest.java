package hbaselabs.cli.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hbaselabs.cli.io.Json;
import hbaselabs.testkit.internal.cost.CostSummary;
import hbaselabs.testkit.internal.explanation.TestExplanation;
import hbaselabs.worker.protocol.Event;
import hbaselabs.worker.protocol.MessageChannel;
import hbaselabs.worker.protocol.PrivateTestSources;
import hbaselabs.worker.protocol.Request;
import java.net.ProtocolException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventValidatorTest {
  private final EventValidator validator = new EventValidator();

  @BeforeEach
  void sendRequest() {
    validator.expectResponseTo(
        new Request.RunAttempt(
            "01-sums",
            Map.of(),
            "",
            "",
            "",
            List.of("A", "B"),
            PrivateTestSources.NONE,
            1,
            Request.Extent.ALL_TESTS));
  }

  private Event receiveEvent(Event event) throws ProtocolException {
    return validator.parseEvent(Json.MAPPER.writeValueAsString(event));
  }

  private void assertRejected(Event event) {
    assertThatThrownBy(() -> receiveEvent(event)).isInstanceOf(ProtocolException.class);
  }

  private static Event createCompiled(String... runnableClasses) {
    return new Event.Compiled(List.of(), List.of(runnableClasses), List.of());
  }

  private static Event createPassed(String testClass, int testCount) {
    return new Event.TaskFinished(testClass, testCount, List.of(), false, "", null);
  }

  @Test
  void rejectsResultOfAnotherTaskAndSecondResult() throws Exception {
    assertRejected(createPassed("A", 1));
    receiveEvent(createCompiled("A", "B"));
    assertRejected(createPassed("B", 1));
    receiveEvent(createPassed("A", 1));
    assertRejected(createPassed("A", 1));
    assertRejected(new Event.TestStarted("A", "late"));
    assertRejected(createCompiled("A", "B"));
  }

  @Test
  void acceptsOneExplanationAndOnlyWhenRequested() throws Exception {
    var explained = new Event.TaskExplained("A", List.of());
    receiveEvent(createCompiled("A"));
    assertRejected(explained);

    validator.expectResponseTo(
        new Request.ExplainAttempt(
            new Request.RunAttempt(
                "01-sums",
                Map.of(),
                "",
                "",
                "",
                List.of("A"),
                PrivateTestSources.NONE,
                1,
                Request.Extent.ALL_TESTS)));
    receiveEvent(createCompiled("A"));
    assertRejected(new Event.TablesRetained("A", "test", "lab_1", List.of(), List.of()));
    receiveEvent(explained);
    assertRejected(explained);
  }

  @Test
  void boundsExplanationAndRemovesControlCharacters() {
    String json =
        """
        {"sourceLocation":null,"callCount":1,"batch":false,"commands":["\\u001b[2J%s","b","c"],
         "omittedCommandCount":0,"cost":%s,"error":null}\
        """
            .formatted("x".repeat(1 << 20), Json.MAPPER.writeValueAsString(CostSummary.ZERO));

    List<String> commands = Json.MAPPER.readValue(json, TestExplanation.CallGroup.class).commands();

    assertThat(commands).hasSize(2);
    assertThat(commands.getFirst()).startsWith("[2Jx").hasSize(400);
  }

  @Test
  void rejectsPassWithoutTests() throws Exception {
    receiveEvent(createCompiled("A"));
    assertRejected(createPassed("A", 0));
  }

  @Test
  void rejectsClassThatWasNotRequested() {
    assertRejected(createCompiled("A", "C"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "null", "{", "{\"@type\":\"Compiled\"}", "{\"@type\":\"Other\"}"})
  void rejectsMalformedLine(String line) {
    assertThatThrownBy(() -> validator.parseEvent(line)).isInstanceOf(ProtocolException.class);
  }

  @Test
  void rejectsLineAboveMaximumLength(@TempDir Path directory) throws Exception {
    var address = UnixDomainSocketAddress.of(directory.resolve("socket"));
    try (var server = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(address);
        var worker = new MessageChannel(SocketChannel.open(address));
        var supervisor = new MessageChannel(server.accept())) {
      worker.send("1234");
      worker.send("12345");

      assertThat(supervisor.receive(4)).contains("1234");
      assertThatThrownBy(() -> supervisor.receive(4)).isInstanceOf(ProtocolException.class);
    }
  }

  @Test
  void truncatesLongMessage() throws Exception {
    String line =
        "{\"@type\":\"InfrastructureError\",\"message\":\"%s\"}".formatted("x".repeat(1 << 20));

    assertThat(((Event.InfrastructureError) validator.parseEvent(line)).message()).hasSize(10_000);
  }
}
