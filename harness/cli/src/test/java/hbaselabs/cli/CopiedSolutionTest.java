package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.grading.report.PageNames;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CopiedSolutionTest {
  @TempDir Path tempDirectory;

  @Test
  void noteChangesNoMarkReachesNoFeedbackAndOutlastsItsUpload() throws Exception {
    var course = CourseFixture.createIn(tempDirectory);
    FileUtils.copyDirectory(
        course.resolve("solutions/01-sums/src/main").toFile(),
        tempDirectory.resolve("class/copier/labs/01-sums/src/main").toFile());
    course.writeMethodBody("Twice", "return number / 0;");
    course.runLab("submit", "--out", "../late/author.zip").assertSucceeded();

    course
        .runLab("grade", "../class", "--out", "../grades", "--labs", "01", "--no-sandbox")
        .assertSucceeded();
    course
        .runLab("grade", "../late", "--out", "../grades", "--labs", "01", "--no-sandbox")
        .assertSucceeded();

    Path grades = tempDirectory.resolve("grades");
    assertThat(Files.readAllLines(grades.resolve("grades.csv")))
        .contains("author,0,0,6,,,")
        .last()
        .asString()
        .startsWith("copier,6,6,6,\"similar to the reference solutions (")
        .contains("markers");
    assertThat(grades.resolve("feedback/copier.txt")).content().doesNotContain("similar");
    assertThat(grades.resolve("report").resolve(PageNames.getStudentPage("author")))
        .content()
        .contains("<li class=\"failing\">    return number / 0;</li>");
  }
}
