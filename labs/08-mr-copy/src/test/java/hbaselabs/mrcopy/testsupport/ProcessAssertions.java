package hbaselabs.mrcopy.testsupport;

import hbaselabs.testkit.jobs.HadoopMachine;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Assertions on the exit status of a JVM with only Hadoop on its class path. */
public final class ProcessAssertions {
  private static final int MAX_OUTPUT_LINES = 6;

  private ProcessAssertions() {}

  /**
   * Fails unless the process succeeded.
   *
   * @param causesByClassPrefix the cause to report for a missing class, keyed by class name prefix
   */
  public static void assertProcessSucceeded(
      HadoopMachine.Exit exit, String processName, Map<String, String> causesByClassPrefix) {
    if (exit.code() == 0) {
      return;
    }
    List<String> lines =
        exit.output()
            .lines()
            .filter(line -> !line.matches("\\s+(at|\\.\\.\\.) .*|WARN - Unable to load.*"))
            .toList();
    Optional<String> missingClassError =
        lines.reversed().stream()
            .filter(line -> line.contains("ClassNotFoundException"))
            .findFirst()
            .map(line -> line.substring(line.lastIndexOf("ClassNotFoundException")));
    String cause =
        causesByClassPrefix.entrySet().stream()
            .filter(entry -> missingClassError.orElse("").contains(" " + entry.getKey()))
            .map(entry -> "\n" + entry.getValue())
            .collect(Collectors.joining());
    String outputExcerpt =
        missingClassError.orElseGet(() ->
            String.join(
                "\n", lines.subList(Math.max(0, lines.size() - MAX_OUTPUT_LINES), lines.size())));
    throw new AssertionError(
        "%s ended with exit code %d:\n%s%s"
            .formatted(processName, exit.code(), outputExcerpt, cause));
  }
}
