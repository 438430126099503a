package hbaselabs.cli.grading.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import hbaselabs.cli.io.Json;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * Headless Chromium, through the {@code chromedriver} on the PATH. Selenium is not used, because
 * the launcher's first build would download it for every learner.
 */
final class Browser implements AutoCloseable {
  private static final Duration TIMEOUT = Duration.ofMinutes(2);
  private static final Pattern PORT = Pattern.compile("started successfully on port (\\d+)");

  private final HttpClient client =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
  private final Process driver;
  private final Path directory;
  private String url = "";

  Browser(Path directory) throws IOException {
    this.directory = directory;
    var command =
        new ProcessBuilder("chromedriver", "--port=0")
            .redirectErrorStream(true)
            .redirectOutput(directory.resolve("driver.log").toFile());
    // A browser that is killed leaves its temporary files.
    command.environment().put("TMPDIR", directory.toString());
    driver = command.start();
  }

  void startSession() throws IOException, InterruptedException {
    Matcher port =
        await()
            .atMost(TIMEOUT)
            .until(
                () -> PORT.matcher(Files.readString(directory.resolve("driver.log"))),
                Matcher::find);
    url = "http://127.0.0.1:" + port.group(1) + "/session";
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--window-size=1280,900",
                "--user-data-dir=" + directory.resolve("profile")));
    if (System.getProperty("user.name").equals("root")) {
      arguments.add("--no-sandbox");
    }
    var capabilities =
        Map.of(
            "goog:chromeOptions", Map.of("args", arguments),
            "goog:loggingPrefs", Map.of("browser", "ALL"));
    JsonNode session = post("", Map.of("capabilities", Map.of("alwaysMatch", capabilities)));
    url += "/" + session.required("sessionId").asString();
  }

  void openFile(Path file) throws IOException, InterruptedException {
    post("/url", Map.of("url", file.toUri().toString()));
  }

  void click(String selector) throws IOException, InterruptedException {
    post(findElement(selector) + "/click", Map.of());
  }

  void typeText(String selector, String text) throws IOException, InterruptedException {
    post(findElement(selector) + "/value", Map.of("text", text));
  }

  JsonNode evaluate(String expression) throws IOException, InterruptedException {
    return post("/execute/sync", Map.of("script", "return " + expression, "args", List.of()));
  }

  /** Returns the text of each element that matches {@code selector} and is visible. */
  List<String> readTexts(String selector) throws IOException, InterruptedException {
    return evaluate(
            "[...document.querySelectorAll(`%s`)].filter(e => e.checkVisibility()).map(e => e.textContent)"
                .formatted(selector))
        .valueStream()
        .map(JsonNode::asString)
        .toList();
  }

  /** Returns the console's messages since the last call, which include each blocked resource. */
  List<String> readConsole() throws IOException, InterruptedException {
    return post("/se/log", Map.of("type", "browser"))
        .valueStream()
        .map(entry -> entry.required("message").asString())
        .toList();
  }

  private String findElement(String selector) throws IOException, InterruptedException {
    JsonNode element = post("/element", Map.of("using", "css selector", "value", selector));
    return "/element/" + element.iterator().next().asString();
  }

  private JsonNode post(String path, Map<String, ?> body) throws IOException, InterruptedException {
    HttpResponse<String> response =
        client.send(
            HttpRequest.newBuilder(URI.create(url + path))
                .version(HttpClient.Version.HTTP_1_1)
                .timeout(TIMEOUT)
                .POST(HttpRequest.BodyPublishers.ofString(Json.MAPPER.writeValueAsString(body)))
                .build(),
            HttpResponse.BodyHandlers.ofString());
    assertThat(response.statusCode()).as("%s: %s", path, response.body()).isEqualTo(200);
    return Json.MAPPER.readTree(response.body()).required("value");
  }

  @Override
  public void close() {
    driver.descendants().forEach(ProcessHandle::destroyForcibly);
    driver.destroyForcibly().onExit().join();
    client.close();
  }
}
