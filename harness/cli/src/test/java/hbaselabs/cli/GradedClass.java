package hbaselabs.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.grading.ClassGrader;
import hbaselabs.cli.grading.GradeStore;
import hbaselabs.cli.grading.GradingRequest;
import hbaselabs.cli.grading.Marks;
import hbaselabs.cli.grading.report.ReportWriter;
import hbaselabs.cli.io.TempDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;

/**
 * A copy of the grades of a small class, on which a test runs {@code grade} again in this JVM. Lab
 * 01 has tasks of 1, 2 and 3 points. Student 5001 passes all; 5002 is late and passes the first
 * two; 5003 has the third held for review; 5004 has no upload.
 */
final class GradedClass {
  /** The names of the three students' uploads. */
  enum Download {
    CANVAS(
        "cruzcarla_5001_9001_work.zip",
        "liming_LATE_5002_9002_work.zip",
        "roejo_5003_9003_work.zip"),
    MOODLE(
        "Carla Cruz_5001_assignsubmission_file/work.zip",
        "Ming Li_5002_assignsubmission_file/work.zip",
        "Jo Roe_5003_assignsubmission_file/work.zip");

    private final String passing;
    private final String late;
    private final String held;

    Download(String passing, String late, String held) {
      this.passing = passing;
      this.late = late;
      this.held = held;
    }
  }

  private static final Map<Download, GradedClass> ORIGINALS = new TreeMap<>();

  private final CourseFixture course;
  private final Path input;
  private final Path directory;
  private final boolean mayRunSubmissions;
  private Path rosterFile;
  private Path policyFile;
  private String canvasColumn;

  private GradedClass(CourseFixture course, Path input, Path directory, boolean mayRunSubmissions) {
    this.course = course;
    this.input = input;
    this.directory = directory;
    this.mayRunSubmissions = mayRunSubmissions;
  }

  /** Each later run asserts that it runs no submission. */
  static synchronized GradedClass copyTo(Path directory, Download download) throws Exception {
    if (!ORIGINALS.containsKey(download)) {
      ORIGINALS.put(download, createOriginal(download));
    }
    GradedClass original = ORIGINALS.get(download);
    var copy = new GradedClass(original.course, original.input, directory, false);
    FileUtils.copyDirectory(original.resolve("").toFile(), copy.resolve("").toFile());
    return copy;
  }

  private static GradedClass createOriginal(Download download) throws Exception {
    Path directory = new TempDirectory().path();
    CourseFixture course = CourseFixture.createIn(directory);
    var original = new GradedClass(course, directory.resolve("class"), directory, true);
    course.copySolutions("Twice", "Quadruple", "Negative");
    original.writeUpload(download.passing);
    course.writeMethodBody("Negative", "return number;");
    original.writeUpload(download.late);
    course.writeMethodBody("Negative", "return new java.io.File(\"a\").exists() ? 0 : -number;");
    original.writeUpload(download.held);
    original.grade();
    return original;
  }

  private void writeUpload(String name) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (String className : List.of("Twice", "Quadruple", "Negative")) {
      files.put(className + ".java", Files.readAllBytes(course.getSourceFile(className)));
    }
    ZipFiles.write(input.resolve(name), files);
  }

  /** Returns a path in the output directory. */
  Path resolve(String name) {
    return directory.resolve("grades").resolve(name);
  }

  /** Like the other options, it applies only to the next run. */
  GradedClass withRoster(String csv) throws IOException {
    rosterFile = Files.writeString(directory.resolve("roster.csv"), csv);
    return this;
  }

  GradedClass withPolicy(String yaml) throws IOException {
    policyFile = Files.writeString(directory.resolve("rules.yaml"), yaml);
    return this;
  }

  GradedClass withColumn(String title) {
    canvasColumn = title;
    return this;
  }

  /** Grades, and returns each row's total by its id. A blank total is an empty string. */
  Map<String, String> computeTotals() throws Exception {
    Map<String, String> totals = new LinkedHashMap<>();
    for (Marks marks : grade().gradebook().rows()) {
      totals.put(marks.result().identity().id(), Marks.formatPoints(marks.total(), ""));
    }
    return totals;
  }

  /** Grades and writes every output. Returns the notices about the export. */
  String writeReports() throws Exception {
    ClassGrader.Outcome outcome = grade();
    return String.join(
        "\n",
        ReportWriter.writeReports(
            new GradeStore(resolve("")), outcome.gradebook(), outcome.inputs()));
  }

  private ClassGrader.Outcome grade() throws Exception {
    var request =
        new GradingRequest(
            input,
            course.loadCourse().selectLabs("01"),
            rosterFile,
            canvasColumn,
            policyFile,
            UTF_8,
            /* student= */ null,
            /* seed= */ null,
            /* useSandbox= */ false);
    rosterFile = null;
    policyFile = null;
    canvasColumn = null;
    var listener =
        new ClassGrader.Listener() {
          @Override
          public void onProgress(int completedCount, int totalCount, String student) {
            assertThat(totalCount).as("submissions to run").isEqualTo(mayRunSubmissions ? 3 : 0);
          }

          @Override
          public void onNotice(String message) {}
        };
    return new ClassGrader(course.getOptions(), request, new GradeStore(resolve("")), listener)
        .gradeClass();
  }
}
