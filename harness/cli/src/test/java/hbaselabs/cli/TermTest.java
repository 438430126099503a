package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The steps of docs/teaching.md in order, with Canvas, on lab 01's tasks of 1, 2 and 3 points. */
class TermTest {
  private static final String GRADEBOOK =
      """
      Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Sums (12),Current Score
          Points Possible,,,,,10.00,6.00,(read only)
      "Cruz, Carla",5001,0071,cc,A,9.00,,90.00
      "Li, Ming",5002,0072,lm,A,8.00,,80.00
      "Roe, Jo",5003,0073,jr,A,7.00,,70.00
      "Wu, Fang",5004,0074,fw,A,6.00,,60.00
      """;

  @TempDir Path tempDirectory;
  private CourseFixture instructor;

  @Test
  void termEndsWithExpectedMarksAndKeepsEarlierOnes() throws Exception {
    instructor = CourseFixture.createIn(tempDirectory);
    String negativeTest = "labs/01-sums/src/test/java/sums/NegativeTest.java";
    String correctCheck = "random.nextInt(3, 1_000_000);";
    // With only 0 as its input, the test accepts "return number".
    instructor.replaceText(negativeTest, correctCheck, "0;");
    instructor.runLab("handout", "--out", "../week1.zip", "--labs", "01").assertSucceeded();
    submitWork("class/cruzcarla_5001_9001_work.zip", "number * 4", "-number");
    submitWork("class/liming_5002_9002_work.zip", "number * 3", "number");
    Files.writeString(tempDirectory.resolve("gradebook.csv"), GRADEBOOK);
    Path policy = Files.writeString(tempDirectory.resolve("policy.yaml"), "late: {percent: 20}\n");

    runGrade("class", 2, "--roster=../gradebook.csv", "--column=Sums", "--policy=" + policy);

    assertThat(readExportedMarks("canvas.csv")).containsExactly("5001=6", "5002=4");
    Files.writeString(resolveOutput("feedback/liming.txt"), "See me about 01.2.");

    // The corrected test regrades everyone.
    instructor.replaceText(negativeTest, "number = 0;", "number = " + correctCheck);
    runGrade("class", 2);

    assertThat(readExportedMarks("canvas.csv")).containsExactly("5001=6", "5002=1");

    // Late work comes in a download of its own.
    submitWork("late/roejo_LATE_5003_9003_work.zip", "4 * number", "0 - number");
    runGrade("late", 1);

    assertThat(readExportedMarks("canvas.csv")).containsExactly("5001=6", "5002=1", "5003=4.8");
    Files.writeString(resolveOutput("feedback/cruzcarla.txt"), "Well done.");

    // An appeal, first with a mistyped id.
    String appeal =
        "late: {percent: 20}\noverrides:\n  - {student: %s, task: 01.3, points: 1.5, reason: appeal}\n";
    Files.writeString(policy, appeal.formatted("5020"));
    CommandResult rejected = runGradeUnchecked("class", "--policy=" + policy);

    assertThat(rejected.exitCode()).isEqualTo(2);
    assertThat(rejected.stderr()).contains("policy.yaml:3: There is no student '5020'");
    assertThat(resolveOutput("policy.yaml")).hasContent("late: {percent: 20}");

    Files.writeString(policy, appeal.formatted("0072"));
    runGrade("class", 0, "--policy=" + policy);
    // The appeal outlasts a regrade of that student.
    runGrade("class", 1, "--student=5002");

    assertThat(readExportedMarks("canvas.csv")).containsExactly("5001=6", "5002=2.5", "5003=4.8");
    assertThat(Files.readAllLines(resolveOutput("grades.csv")))
        .map(line -> line.replaceFirst("^(\"Wu, Fang\"|\\w+)(,[^,]*,[^,]*,6),.*", "$1$2"))
        .containsExactly(
            "\uFEFFstudent,01-sums,total,max,note,id,name",
            "\"Wu, Fang\",,,6",
            "cruzcarla,6,6,6",
            "liming,2.5,2.5,6",
            "roejo,4.8,4.8,6");
    assertThat(resolveOutput("feedback/liming.txt"))
        .content()
        .contains("2.5 of 6", "(appeal)", "Multiply by -1.");
    assertThat(resolveOutput("feedback/roejo.txt")).content().contains("4.8 of 6", "Late penalty");
    assertThat(resolveOutput("feedback/cruzcarla.txt")).hasContent("Well done.");
    assertThat(resolveOutput("earlier/1/feedback/liming.txt")).hasContent("See me about 01.2.");
    assertThat(readExportedMarks("earlier/1/canvas.csv")).containsExactly("5001=6", "5002=4");
    assertThat(readExportedMarks("earlier/2/canvas.csv")).containsExactly("5001=6", "5002=1");
    assertThat(resolveOutput("earlier/3/policy.yaml")).hasContent("late: {percent: 20}");
    assertThat(resolveOutput("earlier/4")).doesNotExist();

    // A row that only a later run on its own upload can regrade still gets the new policy.
    Files.writeString(policy, "late: {percent: 50}\n");
    runGrade("class", 1, "--student=5001", "--seed=7", "--policy=" + policy);

    assertThat(resolveOutput("feedback/roejo.txt")).content().contains("3 of 6", "50%");
  }

  /** Unzips the handout, answers its three tasks and submits. */
  private void submitWork(String upload, String quadruple, String negative) throws Exception {
    Path home = Files.createTempDirectory(tempDirectory, "student");
    ZipFiles.unzip(tempDirectory.resolve("week1.zip"), home);
    var student = new CourseFixture(home.resolve("hbase-labs"));
    writeAnswer(student, "Twice", "number * 2");
    writeAnswer(student, "Quadruple", quadruple);
    writeAnswer(student, "Negative", negative);
    student.runLab("submit", "--out", tempDirectory.resolve(upload).toString()).assertSucceeded();
  }

  private static void writeAnswer(CourseFixture student, String className, String expression)
      throws IOException {
    Path file = student.getSourceFile(className);
    Files.writeString(
        file, Files.readString(file).replaceFirst("throw .*;", "return " + expression + ";"));
  }

  private void runGrade(String input, int expectedRunCount, String... options) throws Exception {
    assertThat(runGradeUnchecked(input, options).assertSucceeded().stderr())
        .contains(expectedRunCount + "/" + expectedRunCount)
        .doesNotContain("/" + (expectedRunCount + 1) + " ");
  }

  private CommandResult runGradeUnchecked(String input, String... options) throws Exception {
    List<String> arguments =
        new ArrayList<>(List.of("grade", "../" + input, "--out", "../marks", "--labs", "01"));
    Collections.addAll(arguments, options);
    if (!GradeTest.isSandboxAvailable()) {
      arguments.add("--no-sandbox");
    }
    return instructor.runLab(arguments.toArray(String[]::new));
  }

  private Path resolveOutput(String name) {
    return tempDirectory.resolve("marks").resolve(name);
  }

  /** Returns "ID=mark" for each student in a file for Canvas. */
  private List<String> readExportedMarks(String name) throws IOException {
    return Files.readAllLines(resolveOutput(name)).stream()
        .skip(2)
        .map(line -> line.replaceFirst("\".*\",(\\d+),.*,", "$1="))
        .toList();
  }
}
