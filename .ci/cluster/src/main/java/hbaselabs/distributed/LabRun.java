package hbaselabs.distributed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Maven, on one lab's solution.
 *
 * @param module such as {@code labs/05-paging}
 * @param tests the value of {@code -Dtest}; empty for every test
 */
record LabRun(String module, String tests) {
  /** Parses a lab's number, and optionally its tests: {@code 05} or {@code 05:PagerTest}. */
  static LabRun parse(String argument) throws IOException {
    String[] parts = argument.split(":", 2);
    try (Stream<Path> labs = Files.list(Path.of("labs"))) {
      Path module =
          labs.filter(lab -> lab.getFileName().toString().startsWith(parts[0] + "-"))
              .findFirst()
              .orElseThrow(() ->
                  new IllegalArgumentException(
                      "'%s' is not a lab's number, such as 05.".formatted(parts[0])));
      return new LabRun(module.toString(), parts.length == 2 ? parts[1] : "");
    }
  }

  /** Returns the command that runs the tests offline, on the cluster in {@code confDirectory}. */
  ProcessBuilder buildTestCommand(Path checkout, Path confDirectory) {
    return buildMavenCommand(
        checkout, "-o", "test", "-pl", module, "-Dtest=" + tests, "-Dlab.cluster=" + confDirectory);
  }

  static ProcessBuilder buildMavenCommand(Path checkout, String... arguments) {
    List<String> command = new ArrayList<>(List.of("mvn", "-B", "-Psolutions"));
    Collections.addAll(command, arguments);
    return new ProcessBuilder(command).directory(checkout.toFile());
  }
}
