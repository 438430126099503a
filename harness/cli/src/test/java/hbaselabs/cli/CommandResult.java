package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.io.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import tools.jackson.databind.JsonNode;

/** The exit code and output of a finished process. */
public record CommandResult(int exitCode, String stdout, String stderr) {
  public static ProcessBuilder buildCommand(Path workingDirectory, String... words) {
    return new ProcessBuilder(words).directory(workingDirectory.toFile());
  }

  /** Runs {@code command} to its end, with nothing on a piped standard input. */
  public static CommandResult run(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.start();
    process.getOutputStream().close();
    var stderr =
        new FutureTask<>(() -> process.errorReader(StandardCharsets.UTF_8).readAllAsString());
    Thread.startVirtualThread(stderr);
    String stdout = process.inputReader(StandardCharsets.UTF_8).readAllAsString();
    try {
      return new CommandResult(process.waitFor(), stdout, stderr.get());
    } catch (ExecutionException e) {
      throw new IOException(e);
    }
  }

  /** Returns each task's status by its id, from one line of JSON output. */
  public static Map<String, String> parseStatuses(String json) {
    Map<String, String> statuses = new LinkedHashMap<>();
    for (JsonNode lab : Json.MAPPER.readTree(json).path("labs")) {
      lab.path("tasks")
          .forEach(
              task -> statuses.put(task.path("id").asString(), task.path("status").asString()));
    }
    return statuses;
  }

  /**
   * As {@link #parseStatuses(String)}, with {@code stale} for a result that is older than the code.
   */
  public static Map<String, String> parseCurrentStatuses(String json) {
    Map<String, String> statuses = parseStatuses(json);
    for (JsonNode task : Json.MAPPER.readTree(json).findParents("stale")) {
      if (task.path("stale").asBoolean()) {
        statuses.put(task.path("id").asString(), "stale");
      }
    }
    return statuses;
  }

  public Map<String, String> parseStatuses() {
    return parseStatuses(stdout);
  }

  public CommandResult assertSucceeded() {
    assertThat(exitCode).as(stdout + stderr).isZero();
    return this;
  }
}
