package hbaselabs.worker.protocol;

import java.util.List;
import java.util.Map;

/**
 * The private tests of an attempt.
 *
 * @param directory their original {@code src/test}, which messages name but nothing reads
 * @param files each file's text, by a path such as {@code java/A.java}
 * @param classesByTestClass the private test classes of each task, by its public one
 */
public record PrivateTestSources(
    String directory, Map<String, String> files, Map<String, List<String>> classesByTestClass) {
  public static final PrivateTestSources NONE = new PrivateTestSources("", Map.of(), Map.of());

  /** Starts the name under which a private test's failure is reported. */
  public static final String TEST_NAME_PREFIX = "A private test failed";
}
