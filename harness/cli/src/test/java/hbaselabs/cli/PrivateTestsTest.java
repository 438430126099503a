package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tests in {@code solutions/LAB/src/test}, through each command that meets them. */
class PrivateTestsTest {
  private static final String DIRECTORY = "solutions/01-sums/src/test/";
  private static final String FILE = DIRECTORY + "java/sums/SignChecks.java";
  private static final String SOURCE =
      """
      package sums;

      import hbaselabs.testkit.LabAssertions;
      import hbaselabs.testkit.Task;
      import org.junit.jupiter.api.Test;

      @Task(number = 1, title = "Twice", points = 1)
      class SignChecks {
        @Test
        void keepsSign() {
          int secretInput = -21;
          LabAssertions.assertThatAnswer(Twice.of(secretInput)).otherwise("Keep the sign.").isEqualTo(-42);
        }
      }
      """;

  /** Passes the public test, whose numbers are positive. */
  private static final String WRONG_SIGN = "return Math.abs(number) * 2;";

  @TempDir Path tempDirectory;
  private CourseFixture course;

  @BeforeEach
  void copyCourse() throws Exception {
    course = CourseFixture.createIn(tempDirectory);
    AtomicFiles.writeString(course.resolve(FILE), SOURCE);
    course.copySolutions("Quadruple", "Negative");
  }

  private Path addSubmission(String student, String twiceBody) throws IOException {
    course.writeMethodBody("Twice", twiceBody);
    Path directory = tempDirectory.resolve("class").resolve(student);
    FileUtils.copyDirectory(course.resolve("labs/01-sums/src/main").toFile(), directory.toFile());
    return directory;
  }

  /** Returns an answer that is wrong if a private test's file is under {@code directory}. */
  private static String createFileProbe(String directory) {
    return """
    try {
      var local = org.apache.hadoop.fs.FileSystem.get(java.net.URI.create("file:///"), new org.apache.hadoop.conf.Configuration());
      var names = new java.util.ArrayList<String>();
      for (var files = local.listFiles(new org.apache.hadoop.fs.Path("%s"), true); files.hasNext(); ) {
        names.add(files.next().getPath().getName());
      }
      return names.contains("TwiceTest.java") && !names.toString().contains("SignChecks") ? number * 2 : 0;
    } catch (java.io.IOException e) {
      throw new IllegalStateException(e);
    }
    """
        .formatted(directory);
  }

  private CommandResult runGrade(String... options) throws Exception {
    List<String> arguments =
        new ArrayList<>(List.of("grade", "../class", "--out", "../grades", "--labs", "01"));
    Collections.addAll(arguments, options);
    if (!GradeTest.isSandboxAvailable()) {
      arguments.add("--no-sandbox");
    }
    return course.runLab(arguments.toArray(String[]::new));
  }

  private List<String> readGrades() throws IOException {
    return Files.readAllLines(tempDirectory.resolve("grades/grades.csv")).stream().skip(1).toList();
  }

  @Test
  void gradeRunsThemAndHidesThem() throws Exception {
    addSubmission("ann", WRONG_SIGN);
    addSubmission("bob", createFileProbe("."));
    Files.writeString(
        addSubmission("cat", "return SignChecks.twice(number);")
            .resolve("java/sums/SignChecks.java"),
        "package sums; class SignChecks { static int twice(int number) { return number * 2; } }");
    addSubmission("dan", "return 0;");

    runGrade().assertSucceeded();

    assertThat(readGrades())
        .satisfiesExactly(
            row -> assertThat(row).startsWith("ann,5,5,6,"),
            row -> assertThat(row).startsWith("bob,6,6,6,"),
            row -> assertThat(row).startsWith("cat,,,6,").contains("review", "sums.SignChecks"),
            row -> assertThat(row).startsWith("dan,3,3,6,"));
    assertThat(tempDirectory.resolve("grades/feedback/ann.txt"))
        .content()
        .contains("A private test failed", "Keep the sign.")
        .doesNotContain("secretInput", "SignChecks");
    assertThat(tempDirectory.resolve("grades/feedback/dan.txt"))
        .content()
        .contains("Multiply by 2.")
        .doesNotContain("private");

    course.replaceText(FILE, "-21", "21");
    course.replaceText(FILE, "-42", "42");
    runGrade("--student", "ann").assertSucceeded();

    assertThat(readGrades().getFirst()).startsWith("ann,6,6,6,");
    assertThat(readGrades().getLast()).contains("outdated");
  }

  @Test
  void classLoaderHidesThemWhereLabAllowsResources() throws Exception {
    Files.writeString(
        course.resolve("labs/01-sums/src/test/allowlist.txt"),
        "allow org.apache.hadoop.conf.Configuration# getConfResourceAsInputStream\n");
    addSubmission(
        "ann",
        """
        var conf = new org.apache.hadoop.conf.Configuration();
        boolean findsPublic = conf.getConfResourceAsInputStream("sums/TwiceTest.class") != null;
        boolean findsPrivate = conf.getConfResourceAsInputStream("sums/SignChecks.class") != null;
        return findsPublic && !findsPrivate ? number * 2 : 0;
        """);

    runGrade().assertSucceeded();

    assertThat(readGrades().getFirst()).startsWith("ann,6,6,6,");
  }

  @Test
  void compileErrorStopsInstructorAndGradesNobody() throws Exception {
    course.replaceText(FILE, "Twice.of", "Twice.from");
    addSubmission("ann", "return number * 2;");

    for (CommandResult result :
        List.of(runGrade(), course.runLab("handout", "--gradescope", "--out", "../grader.zip"))) {
      assertThat(result.exitCode()).isEqualTo(2);
      assertThat(result.stderr()).contains("A private test does not compile", FILE + ":12");
    }
    assertThat(tempDirectory.resolve("grades/grades.csv")).doesNotExist();
    assertThat(tempDirectory.resolve("grader.zip")).doesNotExist();
  }

  @Test
  void onlySolutionRunsIncludeThem() throws Exception {
    course.writeMethodBody("Twice", WRONG_SIGN);
    course.replaceText(
        "solutions/01-sums/src/main/java/sums/Twice.java", "return number * 2;", WRONG_SIGN);

    course.runLab("test", "01.1").assertSucceeded();
    CommandResult result = course.runLab("test", "01.1", "--solutions");

    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.stdout()).contains("A private test failed", "1 of 2 tests failed");
  }

  @Test
  void proofCoversThem() throws Exception {
    course.replaceText(
        "solutions/01-sums/proof/01.1.yaml",
        "mistakes:\n",
        "mistakes:\n  - {belief: Numbers are positive, edits: [{with: '%s'}], says: Keep the sign}\n"
            .formatted(WRONG_SIGN));
    course.runLab("verify", "01.1").assertSucceeded();

    course.replaceText(FILE, "  @Test", "  @Test void callsNothing() {}\n  @Test");
    Files.writeString(
        course.resolve("solutions/01-sums/proof/01.1.yaml"),
        "  - {route: No sign, edits: [{with: '%s'}]}\n".formatted(WRONG_SIGN),
        StandardOpenOption.APPEND);

    assertThat(course.runLab("verify", "01.1").stdout())
        .contains("the skeleton passes 1 of its tests", "\"No sign\" fails");
  }

  @Test
  void studentsFilesNeverHaveThem() throws Exception {
    course.runLab("handout", "--with-solutions", "01", "--out", "../kit.zip").assertSucceeded();
    course.runLab("submit", "--id", "ann", "--out", "../work.zip").assertSucceeded();

    for (String zip : List.of("kit.zip", "work.zip")) {
      assertThat(ZipFiles.read(tempDirectory.resolve(zip)).values())
          .isNotEmpty()
          .noneMatch(file -> new String(file, StandardCharsets.UTF_8).contains("SignChecks"));
    }
    assertThat(course.runLab("solution", "01.1", "-y").assertSucceeded().stdout())
        .doesNotContain("SignChecks");
  }

  @Test
  void autograderRunsThemAndHidesThem() throws Exception {
    course
        .runLab("handout", "--gradescope", "--labs", "01", "--out", "../grader.zip")
        .assertSucceeded();
    ZipFiles.unzip(tempDirectory.resolve("grader.zip"), tempDirectory.resolve("source"));
    var autograder = new CourseFixture(tempDirectory.resolve("source/kit"));
    Path results = tempDirectory.resolve("results.json");
    String probe =
        addSubmission("bob", createFileProbe(autograder.resolve("").toString())).toString();

    autograder.runLab("gradescope", probe, results.toString()).assertSucceeded();
    assertThat(Json.MAPPER.readTree(results).path("score").asInt()).isEqualTo(6);

    autograder
        .runLab("gradescope", addSubmission("ann", WRONG_SIGN).toString(), results.toString())
        .assertSucceeded();
    assertThat(Json.MAPPER.readTree(results).path("score").asInt()).isEqualTo(5);
    assertThat(results).content().contains("A private test failed", "Keep the sign.");

    Files.delete(autograder.resolve(FILE));
    assertThat(autograder.runLab("gradescope", probe, results.toString()).stderr())
        .contains(FILE + " is missing");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          number = 1   | number = 9      | :7: @Task number = 9 names no task
          points = 1   | points = 5      | :7: @Task points = 5 differs
          @Task(       | //              | :9: this private test names no task
          = -21;       | = ;             | :11: this private test does not compile
          SignChecks   | TwiceTest       | TwiceTest.java already has a class named TwiceTest
          SignChecks   | Twice           | Twice.java already has a class named Twice
          package sums | package checks  | belongs in src/test/java/checks/
          """)
  void rejectsTestThatCannotRun(String target, String replacement, String expected)
      throws Exception {
    course.replaceText(FILE, target, replacement);

    assertThatThrownBy(course.loadCourse().getLab("01")::getPrivateTests)
        .isInstanceOf(CommandException.class)
        .hasMessageContainingAll("SignChecks.java:", expected);
  }

  @Test
  void rejectsSourceOutsideJavaDirectory() throws Exception {
    Files.move(course.resolve(FILE), course.resolve(DIRECTORY + "SignChecks.java"));

    assertThatThrownBy(course.loadCourse().getLab("01")::getPrivateTests)
        .hasMessageContaining("SignChecks.java would never run");
  }
}
