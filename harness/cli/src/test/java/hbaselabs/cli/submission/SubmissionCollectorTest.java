package hbaselabs.cli.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hbaselabs.cli.CourseFixture;
import hbaselabs.cli.ZipFiles;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.io.UntrustedArchive;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SubmissionCollectorTest {
  private static final String SOURCE_PATH = "labs/01-sums/src/main/java/sums/Twice.java";

  @TempDir Path download;
  @TempDir Path staging;
  private Roster roster = Roster.NONE;

  private static byte[] encodeUtf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  private void writeUpload(String entry, String answer) throws IOException {
    ZipFiles.write(
        download.resolve(entry),
        Map.of(
            SOURCE_PATH,
            encodeUtf8(answer),
            SOURCE_PATH.replace("Twice", "Quadruple"),
            encodeUtf8(answer),
            SOURCE_PATH.replace("Twice", "Negative"),
            encodeUtf8(answer)));
  }

  private List<Submission> collectSubmissions(Path source) throws IOException {
    List<Lab> labs =
        new CourseFixture(CourseFixture.RESOURCES.resolve("course")).loadCourse().labs();
    return new SubmissionCollector(labs, roster, StandardCharsets.UTF_8, staging, _ -> {})
        .collectSubmissions(source, _ -> true);
  }

  @Test
  void extractsOnlySourcesFromNestedCheckout() throws IOException {
    ZipFiles.write(
        download.resolve("li.zip"),
        Map.of(
            "my\\kit\\" + SOURCE_PATH.replace('/', '\\'),
            encodeUtf8("mine"),
            "__MACOSX/my/kit/" + SOURCE_PATH,
            encodeUtf8("ignored"),
            "my/kit/labs/01-sums/src/main/java/sums/._Twice.java",
            encodeUtf8("ignored"),
            "my/kit/labs/01-sums/src/test/java/sums/TwiceTest.java",
            encodeUtf8("edited"),
            "my/kit/solutions/01-sums/src/main/java/sums/Twice.java",
            encodeUtf8("released")));

    assertThat(SourceTree.read(collectSubmissions(download).getFirst().root()).files())
        .containsEntry(SOURCE_PATH, "mine")
        .containsOnlyKeys(
            SOURCE_PATH,
            SOURCE_PATH.replace("Twice", "Quadruple"),
            SOURCE_PATH.replace("Twice", "Negative"));
  }

  @Test
  void readsCanvasAndMoodleDownloadsZippedOrNot() throws IOException {
    writeUpload("liming_LATE_3409_2084902_work-1.zip", "a");
    Files.writeString(download.resolve("liming_LATE_3409_2084903_screenshot.png"), "");
    writeUpload("Wang Fang_41_assignsubmission_file_/work.zip", "b");
    writeUpload("Wang Fang_42_assignsubmission_file_work.zip", "c");
    Map<String, byte[]> entries = new TreeMap<>();
    for (String name : SourceTree.read(download).files().keySet()) {
      entries.put(name, Files.readAllBytes(download.resolve(name)));
    }

    for (Path source :
        List.of(download, ZipFiles.write(staging.resolve("submissions.zip"), entries))) {
      assertThat(collectSubmissions(source))
          .allMatch(submission -> submission.hasSources())
          .extracting(Submission::student)
          .containsExactly("Wang Fang_41", "Wang Fang_42", "liming");
    }
  }

  @Test
  void reportsDuplicatesWithoutMerging() throws IOException {
    writeUpload("li.zip", "a");
    writeUpload("li (1).zip", "b");
    ZipFiles.write(
        download.resolve("wu.zip"),
        Map.of("old/" + SOURCE_PATH, encodeUtf8("a"), "new/" + SOURCE_PATH, encodeUtf8("b")));

    assertThat(collectSubmissions(download))
        .hasSize(3)
        .allMatch(submission -> submission.notes().getFirst().contains("duplicate"));
  }

  @Test
  void rejectsOnlyArchivesThatExceedLimitsOrEscape() throws IOException {
    ZipFiles.write(
        download.resolve("a-escape.zip"),
        Map.of(SOURCE_PATH, encodeUtf8(""), "../outside", encodeUtf8("")));
    ZipFiles.write(download.resolve("b-large.zip"), Map.of(SOURCE_PATH, new byte[2 << 20]));
    ZipFiles.write(
        download.resolve("c-many.zip"),
        IntStream.rangeClosed(0, UntrustedArchive.MAX_ENTRIES)
            .boxed()
            .collect(Collectors.toMap(n -> "f" + n, _ -> new byte[0])));
    Path link = download.resolve("d-link/labs/01-sums/src/main");
    Files.createDirectories(link.getParent());
    Files.createSymbolicLink(link, staging);
    writeUpload("e-fine.zip", "a");

    assertThat(collectSubmissions(download))
        .extracting(submission -> String.join("", submission.notes()))
        .satisfiesExactly(
            note -> assertThat(note).contains("escapes"),
            note -> assertThat(note).contains("limit of 1 MB"),
            note -> assertThat(note).contains("entries"),
            note -> assertThat(note).contains("is a link"),
            note -> assertThat(note).isEmpty());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Li Ming\n95012\nZhao Lei\n",
        "\uFEFFClass of spring\r\n\r\nStudent;ID;Section\r\nZhao Lei;95013;A\r\n\"Li, Ming\";95011;A\r\nWu;95012;A\r\n;;\r\n",
        "First name,Surname,ID number\nMing,Li,95011\nFang,Wu,95012\nZhao,Lei,95013"
      })
  void rosterInCommonLayoutsReportsMissingStudent(String csv) throws IOException {
    writeUpload("liming_3409_2084902_work.zip", "a");
    writeUpload("95012.zip", "b");
    roster =
        Roster.read(Files.writeString(staging.resolve("roster.csv"), csv), StandardCharsets.UTF_8);
    List<Submission> uploaded = collectSubmissions(download);
    List<Submission> missing =
        roster.listMissingStudents(uploaded.stream().map(Submission::identity).toList());

    assertThat(
            Stream.concat(uploaded.stream(), missing.stream())
                .flatMap(submission -> submission.notes().stream()))
        .singleElement()
        .asString()
        .startsWith("missing: no submission from Zhao Lei");
  }

  @Test
  void rejectsRosterThatIsNotUtf8() throws IOException {
    Path file =
        Files.write(staging.resolve("roster.csv"), "姓名\n李明".getBytes(Charset.forName("GBK")));

    assertThatThrownBy(() -> Roster.read(file, StandardCharsets.UTF_8))
        .hasMessageContainingAll("CSV UTF-8", "--charset");
    assertThat(Roster.read(file, Charset.forName("GBK")).describeSample()).isEqualTo("李明");
  }
}
