package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandoutTest {
  @TempDir Path tempDirectory;
  private CourseFixture instructor;

  @BeforeEach
  void copyCourse() throws Exception {
    instructor = CourseFixture.createIn(tempDirectory);
  }

  private Path writeHandout(String name, String... options) throws Exception {
    Path zip = tempDirectory.resolve(name);
    instructor
        .runLab(
            Stream.concat(Stream.of("handout", "--out", zip.toString()), Stream.of(options))
                .toArray(String[]::new))
        .assertSucceeded();
    return zip;
  }

  private CourseFixture unzipHandout(Path handout) throws IOException {
    ZipFiles.unzip(handout, tempDirectory.resolve("student"));
    return new CourseFixture(tempDirectory.resolve("student/hbase-labs"));
  }

  @Test
  void handoutContainsFreshSkeletonsAndOnlyReleasedSolutions() throws Exception {
    instructor.copySolutions("Twice");
    Files.writeString(instructor.resolve("labs/01-sums/answers.txt"), "private");

    Path zip = writeHandout("kit.zip", "--with-solutions", "02");

    assertThat(ZipFiles.read(zip).keySet())
        .noneMatch(name ->
            name.contains("solutions/01")
                || name.contains("proof")
                || name.contains("answers.txt"));
    CourseFixture student = unzipHandout(zip);
    String skeleton = Files.readString(student.getSourceFile("Twice"));
    assertThat(skeleton).contains("NotDoneYet").doesNotContain("* 2");
    assertThat(student.runLab("solution", "01.1", "-y").stderr()).contains("not in this handout");
    assertThat(student.runLab("verify").stderr()).contains("not in this handout");
    student.runLab("solution", "02.1", "-y").assertSucceeded();
    Files.writeString(student.getSourceFile("Twice"), "mine");
    student.runLab("reset", "01").assertSucceeded();
    assertThat(student.getSourceFile("Twice")).hasContent(skeleton);
  }

  @Test
  void updateAddsCorrectionsAndLabsAndKeepsEdits() throws Exception {
    Path first = writeHandout("first.zip", "--labs", "01");
    CourseFixture student = unzipHandout(first);
    Files.writeString(student.getSourceFile("Twice"), "mine");
    for (String corrected : List.of("Twice", "Negative")) {
      instructor.replaceText(
          "solutions/01-sums/src/main/java/sums/" + corrected + ".java",
          "public final",
          "/** New. */ public final");
    }

    assertThat(
            student
                .runLab("update", writeHandout("second.zip", "--labs", "01").toString())
                .assertSucceeded()
                .stdout())
        .contains("Kept your edits");
    student
        .runLab("update", writeHandout("third.zip", "--labs", "02").toString())
        .assertSucceeded();

    assertThat(student.getSourceFile("Twice")).hasContent("mine");
    assertThat(student.resolve(".lab/updates/labs/01-sums/src/main/java/sums/Twice.java"))
        .content()
        .contains("New.");
    assertThat(student.getSourceFile("Negative")).content().contains("New.");
    assertThat(student.getSourceFile("RowCheck")).exists();
    assertThat(student.resolve("pom.xml")).content().contains("01-sums", "02-rows");
    assertThat(student.runLab("update", first.toString()).stderr()).contains("older");
  }

  @Test
  void olderHandoutAddsMissingLabsAndSolutionsAndDowngradesNothing() throws Exception {
    Path missed = writeHandout("missed.zip", "--with-solutions", "02");
    instructor.replaceText(
        "solutions/02-rows/src/main/java/rows/RowCheck.java",
        "public final",
        "/** New. */ public final");
    instructor.replaceText("pom.xml", "</project>", "<!-- New. --></project>");
    CourseFixture student = unzipHandout(writeHandout("latest.zip", "--labs", "02"));

    student.runLab("update", missed.toString()).assertSucceeded();

    assertThat(student.getSourceFile("Twice")).exists();
    assertThat(student.resolve("pom.xml")).content().contains("01-sums", "02-rows", "New.");
    student.runLab("solution", "02.1", "-y").assertSucceeded();
    assertThat(student.getSourceFile("RowCheck")).content().contains("New.");
    student.runLab("reset", "02").assertSucceeded();
    assertThat(student.getSourceFile("RowCheck")).content().contains("New.");
    instructor.replaceText("pom.xml", "New.", "Newer.");
    assertThat(
            student
                .runLab("update", writeHandout("next.zip", "--labs", "02").toString())
                .assertSucceeded()
                .stdout())
        .doesNotContain("Kept");
    assertThat(student.resolve("pom.xml")).content().contains("01-sums", "Newer.");
  }

  @Test
  void launcherFinishesInterruptedUpdateBeforeItBuilds() throws Exception {
    LauncherTest.copyLauncher(instructor.resolve(""));
    CourseFixture student = unzipHandout(writeHandout("first.zip", "--labs", "01"));
    instructor.replaceText(
        "solutions/01-sums/src/main/java/sums/Twice.java",
        "public final",
        "/** New. */ public final");
    Path second = writeHandout("second.zip");
    // A file in place of a directory stops the update after it has changed some files.
    Path obstacle = Files.createFile(student.resolve("labs/02-rows"));
    assertThat(student.runLab("update", second.toString()).exitCode()).isEqualTo(2);
    Files.delete(obstacle);
    Files.delete(second);
    Files.writeString(student.getSourceFile("Negative"), "mine");

    // The small course has no harness, so the build that follows fails.
    var result =
        CommandResult.run(CommandResult.buildCommand(student.resolve(""), "bash", "lab", "status"));

    assertThat(result.stderr()).containsSubsequence("Finishing an interrupted update", "Building");
    assertThat(student.getSourceFile("RowCheck")).exists();
    assertThat(student.getSourceFile("Negative")).hasContent("mine");
    assertThat(student.resolve("edition.json")).content().contains("02-rows");
    assertThat(student.resolve(".lab/pending-update")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"submit,handout", "handout,submit", "handout --gradescope,handout"})
  void outReplacesOnlyFileOfSameCommand(String command, String otherCommand) throws Exception {
    Files.writeString(instructor.resolve("text.zip"), "thesis");
    ZipFiles.write(instructor.resolve("photos.zip"), Map.of("a.jpg", new byte[1]));
    instructor.runLab(otherCommand, "--out", "other.zip").assertSucceeded();

    for (String name : List.of("text.zip", "photos.zip", "other.zip")) {
      byte[] expected = Files.readAllBytes(instructor.resolve(name));
      var result = instructor.runLab((command + " --out " + name).split(" ", -1));
      assertThat(result.exitCode()).isEqualTo(2);
      assertThat(result.stderr()).contains(name + " already exists");
      assertThat(instructor.resolve(name)).hasBinaryContent(expected);
    }
    for (int count = 0; count < 2; count++) {
      instructor.runLab((command + " --out own.zip").split(" ", -1)).assertSucceeded();
    }
  }

  @Test
  void submitPacksSourcesAndWarnsOfCompileErrors() throws Exception {
    instructor.writeMethodBody("Negative", "return -;");
    Path zip = tempDirectory.resolve("work.zip");

    var result =
        instructor.runLab("submit", "--out", zip.toString(), "--id", "95011").assertSucceeded();

    assertThat(result.stderr()).contains("01.3 does not compile").doesNotContain("01.1");
    assertThat(ZipFiles.read(zip).keySet())
        .hasSize(5)
        .allMatch(name -> name.matches("labs/.*/src/main/.*|submission.json"));
    assertThat(ZipFiles.read(zip).get("submission.json"))
        .asString(StandardCharsets.UTF_8)
        .contains("\"version\":1", "95011");
  }
}
