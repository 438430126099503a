package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hbaselabs.cli.GradedClass.Download;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files for Canvas, Moodle and Excel, of the class of {@link GradedClass}. */
class CourseExportTest {
  private static final String LATE_PENALTY = "late: {percent: 50}";

  private static final String CANVAS_EXPORT =
      """
      Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz (11),Sums (12),Current Score (2027)
      ,,,,,,,Manual Posting,
          Points Possible,,,,,,6.00,100.00,(read only)
      "Cruz, Carla",5001,007,cc,A,,EX,,50.00
      "Li, Ming",5002,008,lm,=A1,note,2.00,10.00,50.00
      "Roe, Jo",5003,009,jr,A,,3.00,70.00,50.00
      "Wu, Fang",5004,010,fw,A,,4.00,80.00,50.00
      "Student, Test",5009,,0a1b,A,,,,
      """;

  private static final String MOODLE_WORKSHEET =
      """
      \uFEFFIdentifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Online text","Last modified (grade)","Feedback comments"
      "Participant 5001","Carla Cruz",cc@example.edu,"Submitted for grading - Extension granted until: Friday, 8 January 2027, 5:00 PM -  - ",,100.00,Yes,"Monday, 4 January 2027, 9:00 AM","a;
      b;
      c;
      d;
      e;
      f;",-,
      "Participant 5002","Ming Li",lm@example.edu,"Submitted for grading - 2 days 3 hours late - Graded -  - ",10.00,100.00,Yes,"Monday, 4 January 2027, 9:00 AM",,"Tuesday, 5 January 2027, 9:00 AM",Good
      "Participant 5003","Jo Roe",jr@example.edu,"Submitted for grading -  - ",70.00,100.00,Yes,"Friday, 1 January 2027, 9:00 AM",,-,
      "Participant 5004","Fang Wu",fw@example.edu,"No submission - Assignment is overdue by: 8 days -  - ",,100.00,Yes,-,,-,
      """;

  @TempDir Path tempDirectory;

  @Test
  void canvasFileHasOnlyTheChosenColumnAndTheKnownMarks() throws Exception {
    var grades = GradedClass.copyTo(tempDirectory, Download.CANVAS);

    assertThat(grades.withRoster(CANVAS_EXPORT).writeReports())
        .contains("not written", "--column", "one of: Quiz (11), Sums (12).");
    assertThat(grades.resolve("canvas.csv")).doesNotExist();
    assertThatThrownBy(() -> grades.withColumn("Lab").writeReports())
        .hasMessageContaining("matches 0 assignments");

    assertThat(grades.withColumn("sums").writeReports()).contains("scaled from 6 points to 100");
    assertThat(grades.resolve("canvas.csv"))
        .hasContent(
            """
            Student,ID,SIS User ID,SIS Login ID,Section,Sums (12)
            "    Points Possible",,,,,100
            "Cruz, Carla",5001,007,cc,A,100
            "Li, Ming",5002,008,lm,'=A1,50
            """);

    grades.withPolicy(LATE_PENALTY).writeReports();

    assertThat(grades.resolve("canvas.csv")).content().endsWith(",'=A1,25\r\n");
  }

  @Test
  void canvasExcusalIsKeptAndStaleFileIsMoved() throws Exception {
    var grades = GradedClass.copyTo(tempDirectory, Download.CANVAS);

    assertThat(grades.withRoster(CANVAS_EXPORT).withColumn("11").writeReports())
        .contains("1 mark for 'Quiz (11)'.", "(excused or N/A in Canvas): cruzcarla");
    assertThat(grades.resolve("canvas.csv")).content().doesNotContain("5001");

    assertThat(grades.withRoster(CANVAS_EXPORT.replace("Quiz (11)", "Quiz")).writeReports())
        .contains("lacks the assignment (11)");
    assertThat(grades.resolve("canvas.csv")).doesNotExist();
    assertThat(grades.resolve("earlier/1/canvas.csv")).exists();
  }

  @Test
  void canvasExportMayHaveSemicolonsDecimalCommasAndSplitNames() throws Exception {
    var grades = GradedClass.copyTo(tempDirectory, Download.CANVAS);

    String notices =
        grades
            .withRoster(
                """
                \uFEFFLastName;FirstName;ID;SIS Login ID;Section;Sums (12)
                    Points Possible;;;;;1.000,00
                Li;Ming;5002;lm;A;7,50
                """)
            .withPolicy("points: {01.3: 6}")
            .writeReports();

    assertThat(notices).contains("(not on the course system's roster): cruzcarla.");
    assertThat(grades.resolve("canvas.csv"))
        .hasContent(
            """
            LastName,FirstName,ID,SIS Login ID,Section,Sums (12)
            "    Points Possible",,,,,1000
            Li,Ming,5002,lm,A,333.33
            """);
  }

  @Test
  void canvasExportWithoutAssignmentsGetsANewOne() throws Exception {
    var grades = GradedClass.copyTo(tempDirectory, Download.CANVAS);

    grades.withRoster("Student,ID,Section\n\"Li, Ming\",5002,A\n").writeReports();

    assertThat(grades.resolve("canvas.csv"))
        .hasContent(
            "Student,ID,Section,HBase Labs 01\n\"    Points Possible\",,,6\n\"Li, Ming\",5002,A,3\n");
  }

  @Test
  void moodleFilesHaveScaledMarksAndEditedFeedback() throws Exception {
    var grades = GradedClass.copyTo(tempDirectory, Download.MOODLE);
    grades.withRoster(MOODLE_WORKSHEET).withPolicy(LATE_PENALTY).writeReports();
    Files.writeString(grades.resolve("feedback/Carla Cruz.txt"), "Edited");

    grades.writeReports();

    assertThat(grades.resolve("moodle.csv"))
        .hasContent(
            """
            Identifier,Full name,Grade,Maximum grade,Last modified (grade)
            Participant 5001,Carla Cruz,100,100.00,-
            Participant 5002,Ming Li,25,100.00,"Tuesday, 5 January 2027, 9:00 AM"
            """);
    var feedback = ZipFiles.read(grades.resolve("moodle-feedback.zip"));
    assertThat(feedback).hasSize(2);
    assertThat(feedback.get("Participant_5001_assignsubmission_file_feedback.txt"))
        .asString()
        .isEqualTo("Edited");
    assertThat(feedback.get("Participant_5002_assignsubmission_file_feedback.txt"))
        .asString()
        .contains("1.5 of 6", "Late penalty");
    assertThat(grades.resolve("earlier/1").toFile().list()).containsExactly("moodle-feedback.zip");
  }

  @Test
  void moodleWorksheetMayBeTranslatedAndSavedByExcel() throws Exception {
    var grades = GradedClass.copyTo(tempDirectory, Download.MOODLE);

    grades
        .withRoster(
            """
            ID;Vollständiger Name;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung);Feedback als Kommentar
            Teilnehmer/in5001;Carla Cruz;Zur Bewertung abgegeben;;15,00;Ja;Freitag, 1. Januar 2027, 10:37;-;
            Teilnehmer/in5002;Ming Li;Zur Bewertung abgegeben - 10 Stunden zu spät;;15,00;Ja;Montag, 4. Januar 2027, 10:37;-;
            """)
        .withPolicy(LATE_PENALTY)
        .writeReports();

    assertThat(grades.resolve("moodle.csv"))
        .hasContent(
            """
            ID,Vollständiger Name,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)
            Teilnehmer/in5001,Carla Cruz,15,"15,00",-
            Teilnehmer/in5002,Ming Li,3.75,"15,00",-
            """);
  }

  @Test
  void moodleWorksheetMayBeAnonymousAndHaveAWorkflow() throws Exception {
    var grades = GradedClass.copyTo(tempDirectory, Download.MOODLE);

    grades
        .withRoster(
            """
            标识符,状态,成绩,最高成绩,评分工作流程状态,可以更改成绩,最后修改（学生）,最后修改（教师）
            参与人5001,已提交 - 未评分,,6.00,未评分,是,2027年01月1日 星期五 10:37,-
            参与人5002,已提交 - 2 天之后 - 未评分,,6.00,未评分,是,2027年01月4日 星期一 10:37,-
            """)
        .withPolicy(LATE_PENALTY)
        .writeReports();

    assertThat(grades.resolve("moodle.csv"))
        .hasContent("标识符,成绩,最高成绩,最后修改（教师）\n参与人5001,6,6.00,-\n参与人5002,1.5,6.00,-\n");
  }

  @Test
  void moodleScaleAndGroupsAreExplained() throws Exception {
    var grades = GradedClass.copyTo(tempDirectory, Download.MOODLE);
    String withScale =
        MOODLE_WORKSHEET.replace("\"Maximum grade\"", "Scale").replace("100.00", "\"Fail\nPass\"");
    String withGroups =
        MOODLE_WORKSHEET.replace("Status,", "Status,Group,").replace(" - \",", " - \",Lab - 3,");

    assertThat(grades.withRoster(withScale).writeReports()).contains("not written", "scale");
    assertThat(grades.resolve("moodle.csv")).doesNotExist();

    assertThat(grades.withRoster(withGroups).withPolicy(LATE_PENALTY).writeReports())
        .contains("moodle-feedback.zip was not written", "groups");
    assertThat(grades.resolve("moodle.csv")).content().contains("Carla Cruz,100,", "Ming Li,25,");
    assertThat(grades.resolve("moodle-feedback.zip")).doesNotExist();
  }

  @Test
  void latePenaltyLeavesMarkBlankUntilTheWorksheetHasTheSubmission() throws Exception {
    var grades = GradedClass.copyTo(tempDirectory, Download.MOODLE);
    String beforeSubmission =
        MOODLE_WORKSHEET.replaceFirst(
            "\"Submitted for grading - 2 days.*", "No submission,,100.00,Yes,-,,-,");

    assertThat(grades.withPolicy(LATE_PENALTY).computeTotals().values()).containsOnly("");
    assertThat(grades.withRoster(beforeSubmission).withPolicy(LATE_PENALTY).computeTotals())
        .containsEntry("5001", "6")
        .containsEntry("5002", "");
  }

  @Test
  void otherRosterReplacesTheStoredOneAndItsExport() throws Exception {
    var grades = GradedClass.copyTo(tempDirectory, Download.MOODLE);
    grades.withRoster(MOODLE_WORKSHEET).writeReports();

    assertThat(grades.withRoster("ID,Name\nstudent1,Carla Cruz\nstudent2,Ming Li\n").writeReports())
        .contains("no file to upload");
    assertThat(grades.resolve("moodle.csv")).doesNotExist();
    assertThat(grades.resolve("earlier/1").toFile().list())
        .contains("moodle.csv", "moodle-feedback.zip", "roster.json");
  }

  @Test
  void workbookHasTextIdsAndNamesAndBlankCells() throws Exception {
    var grades = GradedClass.copyTo(tempDirectory, Download.CANVAS);

    grades
        .withRoster("ID,Name\n05001,Carla Cruz\n5002,Li Ming\n5003,Jo Roe\n0007,=1+a\n")
        .withPolicy("points: {01.1: 0.5}")
        .writeReports();

    try (var workbook = new ReadableWorkbook(grades.resolve("grades.xlsx").toFile())) {
      List<Row> rows = workbook.getFirstSheet().read();
      assertThat(rows.stream().map(CourseExportTest::describeCells))
          .containsExactly(
              "'student 'id 'name '01.1 '01.2 '01.3 'total 'max",
              "'=1+a '0007 '=1+a _ _ _ _ 5.5",
              "'cruzcarla '05001 'Carla Cruz 0.5 2 3 5.5 5.5",
              "'liming '5002 'Li Ming 0.5 2 0 2.5 5.5",
              "'roejo '5003 'Jo Roe 0.5 2 _ _ 5.5");
    }
  }

  /** Writes text with a leading apostrophe, and a blank as an underscore. Omits the note. */
  private static String describeCells(Row row) {
    return String.join(
        " ",
        row.getCells(0, 8).stream()
            .map(cell ->
                cell == null
                    ? "_"
                    : switch (cell.getType()) {
                      case STRING -> "'" + cell.asString();
                      case NUMBER -> cell.getRawValue();
                      default -> cell.getType().name();
                    })
            .toList());
  }
}
