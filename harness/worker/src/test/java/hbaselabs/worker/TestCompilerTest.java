package hbaselabs.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.worker.protocol.CompileError;
import hbaselabs.worker.protocol.PrivateTestSources;
import hbaselabs.worker.protocol.Request;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reused test classes behave as newly compiled ones. */
class TestCompilerTest {
  private static final String ANSWER =
      "static final int LIMIT = 1; static int get(long n) { return 10; }";
  private static final String EXPRESSION = "Answer.LIMIT + Answer.get(0)";

  @TempDir Path tempDirectory;
  private TestCompiler testCompiler;
  private int javacRunCount;

  @BeforeEach
  void compileFirstAttempt() throws Exception {
    testCompiler =
        new TestCompiler(
            new SourceCompiler(tempDirectory.toString()).withTaskInitializer(_ -> javacRunCount++));
    assertThat(runAttempt(ANSWER, EXPRESSION)).isEqualTo("11");
  }

  /** Returns the value of the test's {@code expression}, or its first compile error. */
  private String runAttempt(String answerMembers, String expression)
      throws IOException, ReflectiveOperationException {
    String test =
        "public class Probe implements java.util.function.Supplier<Object> { public Object get() { return %s; } }"
            .formatted(expression);
    var attempt =
        new Request.RunAttempt(
            "01-lab",
            Map.of(
                "main/java/Answer.java",
                    "class Answer { %s }".formatted(answerMembers).getBytes(UTF_8),
                "test/java/Probe.java", test.getBytes(UTF_8)),
            "/kit/main",
            "/kit",
            "/kit/tools",
            List.of("Probe"),
            PrivateTestSources.NONE,
            1,
            Request.Extent.ALL_TESTS);
    List<CompileError> errors = new ArrayList<>();
    try (var directory = new AttemptDirectory(tempDirectory, attempt)) {
      new SourceCompiler(tempDirectory.toString())
          .compileExcludingErrors(
              directory.listAnswerSources(), directory.getAnswerOutput(), errors);
      if (testCompiler.compileTests(attempt, directory, errors).isEmpty()) {
        return errors.getFirst().message();
      }
      URL[] classPath = {
        directory.getTestOutput().toUri().toURL(), directory.getAnswerOutput().toUri().toURL()
      };
      try (var loader = new URLClassLoader(classPath)) {
        var probe = (Supplier<?>) loader.loadClass("Probe").getConstructor().newInstance();
        return probe.get().toString();
      }
    }
  }

  @Test
  void reusesTestsAfterChangeOfMethodBody() throws Exception {
    assertThat(runAttempt(ANSWER.replace("10", "Math.abs(-20)"), EXPRESSION)).isEqualTo("21");
    assertThat(javacRunCount).isEqualTo(1);
  }

  @Test
  void recompilesAfterChangeOfTest() throws Exception {
    assertThat(runAttempt(ANSWER, "Answer.get(0)")).isEqualTo("10");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          LIMIT = 1  | LIMIT = 2                                     | 12
          int get    | long get                                      | 11
          10; }      | 10; } static int get(int n) { return 30; }    | 31
          (long n)   | (long n) throws Exception                     | unreported exception
          static int | private static int                            | private access
          """)
  void recompilesAfterChangeOfDeclaration(String before, String after, String expected)
      throws Exception {
    assertThat(runAttempt(ANSWER.replace(before, after), EXPRESSION)).contains(expected);
  }

  @Test
  void reportsCompileErrorOnEachAttempt() throws Exception {
    assertThat(runAttempt("", EXPRESSION)).contains("cannot find symbol");
    assertThat(runAttempt("", EXPRESSION)).contains("cannot find symbol");
  }
}
