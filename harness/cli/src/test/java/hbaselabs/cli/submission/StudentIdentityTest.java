package hbaselabs.cli.submission;

import static hbaselabs.cli.submission.ClassFixture.KEY_ORDER;
import static hbaselabs.cli.submission.ClassFixture.PACKAGE_DIRECTORY;
import static hbaselabs.cli.submission.ClassFixture.TASK_COUNT;
import static hbaselabs.cli.submission.ClassFixture.addPrefix;
import static hbaselabs.cli.submission.ClassFixture.assertBlank;
import static hbaselabs.cli.submission.ClassFixture.assertSources;
import static hbaselabs.cli.submission.ClassFixture.buildSources;
import static hbaselabs.cli.submission.ClassFixture.buildZip;
import static hbaselabs.cli.submission.ClassFixture.createFile;
import static hbaselabs.cli.submission.ClassFixture.merge;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import hbaselabs.cli.io.CommandException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each row is one student's, and is blank if it is uncertain whose. */
class StudentIdentityTest {
  private static final Charset GBK = Charset.forName("GBK");
  private static final String ROSTER = "学号,姓名\n7001,刘洋\n7002,陈静\n";

  @TempDir Path tempDirectory;
  private ClassFixture fixture;
  private Map<String, byte[]> solved;

  @BeforeEach
  void createFixture() throws IOException {
    fixture = new ClassFixture(tempDirectory);
    solved = buildSources(TASK_COUNT);
  }

  private static List<String> listIds(List<Submission> rows) {
    return rows.stream().map(row -> row.identity().id()).toList();
  }

  private byte[] buildZipWithId(String id) throws IOException {
    return Archives.buildZip(
        merge(solved, createFile("submission.json", "{\"id\":\"" + id + "\"}")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"实验1_2301_%s_%s", "计科_2301_%s_%s", "2301_%s_%s", "%s%s", "lab1-00%s-%s (1)"})
  void idInsideNameKeepsStudentsApart(String format) throws IOException {
    Map<String, byte[]> uploads =
        Map.of(
            format.formatted("7001", "刘洋") + ".zip", buildZip(2),
            format.formatted("7002", "陈静") + ".rar", Archives.buildRar());

    assertThat(fixture.collectDirectory(uploads))
        .extracting(Submission::hasSources)
        .containsExactly(true, false);
    List<Submission> rows = fixture.withRoster(ROSTER).collectDirectory(uploads);
    assertThat(rows)
        .extracting(row -> row.identity().id(), row -> row.identity().name())
        .containsExactly(tuple("7001", "刘洋"), tuple("7002", "陈静"));
    assertSources(rows.getFirst(), buildSources(2));
  }

  @ParameterizedTest
  @CsvSource({
    "week1/, 7001, 7002",
    "2301班/实验一/, 7001, 7002",
    "Databases/, alice, bob",
    "CS4401/, alice, bob",
    "class/, 01-alice, 02-bob",
    "'', 7001, late/7002",
    "'', a/7001, b/7002"
  })
  void directoryAroundClassIsNotAStudent(String prefix, String first, String second)
      throws IOException {
    Map<String, byte[]> uploads =
        merge(Map.of(first + ".zip", buildZip(1)), addPrefix(second + "/", solved));
    byte[] download = Archives.buildZip(addPrefix(prefix, uploads));

    for (List<Submission> rows :
        List.of(
            fixture.collectArchive(download),
            fixture.collectDirectory(Map.of("download.zip", download)))) {
      assertThat(rows).hasSize(2);
      assertSources(rows.getFirst(), buildSources(1));
      assertSources(rows.getLast(), solved);
    }
  }

  @Test
  void onlyStudentWithSeveralArchivesIsNotAClass() throws IOException {
    assertThat(
            fixture.collectDirectory(
                Map.of("alice/lab00.zip", buildZip(5), "alice/lab01.zip", buildZip(0))))
        .extracting(Submission::student)
        .containsExactly("alice");
  }

  @Test
  void sectionsAreNotStudents() throws IOException {
    assertThat(
            fixture.collectDirectory(
                Map.of(
                    "Section A/al.zip",
                    buildZip(1),
                    "Section A/bo.zip",
                    buildZip(2),
                    "Section B/al.zip",
                    buildZip(3),
                    "Section B/cy.zip",
                    buildZip(4))))
        .hasSize(4);
  }

  @Test
  void idOnArchiveIdentifiesItsDirectory() throws IOException {
    Map<String, byte[]> uploads =
        Map.of(
            "al/7001.zip",
            buildZip(1),
            "al/final.rar",
            Archives.buildRar(),
            "bo/7002.zip",
            buildZip(2));

    assertThat(fixture.withRoster(ROSTER).collectDirectory(uploads))
        .extracting(row -> row.identity().id(), Submission::hasSources)
        .containsExactly(tuple("7001", false), tuple("7002", true));
  }

  @Test
  void canvasStudentWithOneArchiveForEachLabHasOneRow() throws IOException {
    Map<String, byte[]> uploads =
        Map.of(
            "al_71_9001_start.zip",
            buildZip(1),
            "al_71_9002_admin.zip",
            buildZip(0),
            "bo_72_9003_start.zip",
            buildZip(2),
            "bo_72_9004_admin.zip",
            buildZip(0));

    assertThat(listIds(fixture.collectDirectory(uploads))).containsExactly("71", "72");
  }

  @Test
  void namesThatOnlyResembleCanvasAreNeverMerged() throws IOException {
    assertThat(
            fixture.collectDirectory(
                Map.of(
                    "计科_2301_7001_刘洋.zip",
                    buildZip(1),
                    "计科_2301_7002_陈静.zip",
                    buildZip(2),
                    "软件_2302_7003_王五.zip",
                    buildZip(3))))
        .extracting(Submission::hasSources)
        .containsExactly(true, true, true);
    assertThat(
            fixture.collectDirectory(
                Map.of(
                    "cs_2301_7001_liu.zip",
                    buildZip(1),
                    "cs_2301_7002_chen.zip",
                    buildZip(2),
                    "wu_73_9001_work.zip",
                    buildZip(3))))
        .extracting(Submission::hasSources)
        .containsExactly(false, false, true);
  }

  @Test
  void systemFilesAreNotStudents() throws IOException {
    Map<String, byte[]> uploads = new TreeMap<>(Map.of("7001.zip", buildZip(1)));
    for (String name :
        List.of(
            "desktop.ini",
            "Thumbs.db",
            "7001.zip:Zone.Identifier",
            "._7001.zip",
            "__MACOSX/x",
            "~$roster.xlsx")) {
      uploads.putAll(createFile(name, "x"));
    }

    assertThat(fixture.collectDirectory(uploads))
        .extracting(Submission::student)
        .containsExactly("7001");
  }

  @Test
  void namesInAnotherEncodingStayDistinct() throws IOException {
    byte[] download =
        Archives.buildZip(
            merge(addPrefix("刘洋/", solved), addPrefix("陈静/", buildSources(1))), GBK, Set.of());

    assertThat(fixture.collectArchive(download))
        .hasSize(2)
        .allMatch(row -> row.hasSources() && row.notes().getFirst().contains("--charset"));
    assertThatThrownBy(() -> fixture.withRoster(ROSTER).collectArchive(download))
        .hasMessageContaining("--charset");
    assertThat(listIds(fixture.withCharset(GBK).collectArchive(download)))
        .containsExactly("7001", "7002");
  }

  @Test
  void idMatchesBesideNameInAnotherEncoding() throws IOException {
    byte[] download =
        Archives.buildZip(
            Map.of("刘洋7001.zip", buildZip(1), "陈静7002.zip", buildZip(2)), GBK, Set.of());

    assertThat(listIds(fixture.withRoster(ROSTER).collectArchive(download)))
        .containsExactlyInAnyOrder("7001", "7002");
  }

  @Test
  void readsEachFormOfCanvas() throws IOException {
    List<Submission> rows =
        fixture
            .withRoster(
                """
                Student,ID,SIS User ID,SIS Login ID,Section
                    Points Possible,,,,
                "Díaz, Ana",71,,ad,A
                "Roe, Jo",72,,jr,A
                "Wu, Fang",73,,fw,A
                "Student, Test",79,,0a1b,A
                """)
            .collectDirectory(
                Map.of(
                    "díazana_71_9001_KeyOrder-1.java", solved.get(KEY_ORDER),
                    "díazana_71_9002_OneCell.java", solved.get(PACKAGE_DIRECTORY + "OneCell.java"),
                    "group_2_LATE_72_9003_work.zip", buildZip(5),
                    "wufang_73_text.html", new byte[1],
                    "studenttest_79_9004_work.zip", buildZip(5)));

    assertThat(rows)
        .extracting(row -> row.identity().id(), Submission::hasSources)
        .containsExactly(tuple("71", true), tuple("72", true), tuple("73", false));
    assertThat(rows.getFirst().notes()).noneMatch(note -> note.startsWith("group"));
    assertThat(rows.get(1).notes())
        .contains("late, according to Canvas")
        .anyMatch(note -> note.startsWith("group: submitted as group_2"));
    assertThat(fixture.notices).singleElement().asString().contains("Test Student");
  }

  @Test
  void anonymousCanvasUploadsAreGroupedByTheirCode() throws IOException {
    assertThat(
            fixture.collectDirectory(
                Map.of(
                    "anon_Ab3xZ_9001_work.zip", buildZip(1),
                    "anon_Ab3xZ_9002_report.pdf", new byte[1],
                    "LATE_anon_ab3xz_9003_work.zip", buildZip(2),
                    "anon_12345_9004_work.zip", buildZip(3))))
        .hasSize(3)
        .allMatch(Submission::hasSources);
  }

  @Test
  void moodleParticipantNumberSeparatesNamesakes() throws IOException {
    List<Submission> rows =
        fixture
            .withRoster(
                "Identifier,Full name\nParticipant 41,Li Ming\nParticipant 42,Li Ming\nParticipant 43,\n")
            .collectDirectory(
                Map.of(
                    "Li Ming_41_assignsubmission_file/a.zip", buildZip(1),
                    "Li Ming_41_assignsubmission_onlinetext/onlinetext.html", new byte[1],
                    "Li Ming_42_assignsubmission_file/a.zip", buildZip(2),
                    "Participant_43_assignsubmission_file/a.zip", buildZip(3)));

    assertThat(listIds(rows)).containsExactly("41", "42", "43");
    assertThat(rows).allMatch(row -> row.hasSources() && row.notes().isEmpty());
  }

  @Test
  void contradictionIsBlank() throws IOException {
    Map<String, byte[]> wrongId = Map.of("7001.zip", buildZipWithId("7002"));

    assertBlank(fixture.collectDirectory(wrongId).getFirst(), "--id 7002");
    fixture.withRoster(ROSTER);
    assertBlank(fixture.collectDirectory(wrongId).getFirst(), "--id 7002");
    assertBlank(fixture.collectDirectory(Map.of("7001陈静.zip", buildZip(1))).getFirst(), "刘洋", "陈静");
    assertBlank(fixture.collectDirectory(Map.of("7009陈静.zip", buildZip(1))).getFirst(), "陈静 7002");
  }

  @Test
  void declaredIdIdentifiesGenericName() throws IOException {
    Map<String, byte[]> uploads =
        Map.of("work (1).zip", buildZipWithId("7001"), "work.zip", buildZipWithId("7002"));

    assertThat(listIds(fixture.withRoster(ROSTER).collectDirectory(uploads)))
        .containsExactly("7002", "7001");
  }

  @Test
  void rosterThatMatchesNobodyIsAnError() {
    assertThatThrownBy(
            () -> fixture.withRoster(ROSTER).collectDirectory(Map.of("8001.zip", buildZip(1))))
        .isInstanceOf(CommandException.class)
        .hasMessageContaining("matches only 0 of 1 upload");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2027春 点名册\n课程:,数据库\n\n序号,学号/工号,学生姓名\n1,7001,刘洋\n2,7002,陈静\n合计:2人,,\n",
        "姓名 (Name)\t学号 (Student ID)\n刘洋\t'007001\n陈静\t7002.0\n",
        "1,7001,刘洋\n2,7002,陈静\n"
      })
  void readsRosterAsRegistriesSaveIt(String csv) throws IOException {
    assertThat(fixture.withRoster(csv).collectDirectory(Map.of("007001.zip", buildZip(1))))
        .extracting(row -> row.identity().name(), Submission::hasSources)
        .containsExactly(tuple("刘洋", true), tuple("陈静", false));
  }

  @Test
  void rejectsIdThatSpreadsheetRounded() {
    assertThatThrownBy(() -> fixture.withRoster("学号\n2.02301E+11\n"))
        .hasMessageContainingAll("2.02301E+11", "row 2");
  }

  @Test
  void readsWorkbookWithTitleRowAndNumericIds() throws IOException {
    Path file = tempDirectory.resolve("roster.xlsx");
    try (var out = Files.newOutputStream(file);
        var workbook = new Workbook(out, "test", "1.0")) {
      workbook.newWorksheet("说明").value(0, 0, "请勿修改");
      Worksheet sheet = workbook.newWorksheet("名单");
      sheet.value(0, 0, "选课名单");
      sheet.value(2, 1, "学号");
      sheet.value(2, 3, "姓名");
      sheet.value(3, 1, 202301010001d);
      sheet.value(3, 3, "刘洋");
    }

    assertThat(Roster.read(file, UTF_8).listMissingStudents(List.of()))
        .extracting(Submission::identity)
        .containsExactly(new Identity("刘洋", "202301010001", "刘洋"));
  }
}
