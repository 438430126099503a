package hbaselabs.cli.submission;

import static hbaselabs.cli.submission.ClassFixture.KEY_ORDER;
import static hbaselabs.cli.submission.ClassFixture.PACKAGE_DIRECTORY;
import static hbaselabs.cli.submission.ClassFixture.TASK_COUNT;
import static hbaselabs.cli.submission.ClassFixture.addPrefix;
import static hbaselabs.cli.submission.ClassFixture.assertBlank;
import static hbaselabs.cli.submission.ClassFixture.assertSources;
import static hbaselabs.cli.submission.ClassFixture.buildSources;
import static hbaselabs.cli.submission.ClassFixture.createFile;
import static hbaselabs.cli.submission.ClassFixture.mapPaths;
import static hbaselabs.cli.submission.ClassFixture.mapTexts;
import static hbaselabs.cli.submission.ClassFixture.merge;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.CourseFixture;
import hbaselabs.cli.ZipFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One student's files are found wherever they lie, or the row is blank with the cause. */
class UploadLayoutTest {
  @TempDir Path tempDirectory;
  private ClassFixture fixture;
  private Map<String, byte[]> solved;

  @BeforeEach
  void createFixture() throws IOException {
    fixture = new ClassFixture(tempDirectory);
    solved = buildSources(TASK_COUNT);
  }

  @ParameterizedTest
  @CsvSource({
    ".*/, ''",
    "labs/00-start/, ''",
    "labs/00-start/, 实验一/",
    "00-start, 00-start - Copy",
    "labs/, solutions/",
    "labs/, target/",
    "labs/, .work/",
    "labs/00-start/src/main, project/src/test",
    "\\.java, .java.txt",
    "\\.java, ' (1).java'",
    "\\.java, .txt",
    "/, \\\\"
  })
  void findsAnswersByDeclaration(String regex, String replacement) throws IOException {
    Map<String, byte[]> moved = mapPaths(solved, path -> path.replaceAll(regex, replacement));

    assertSources(fixture.collectUpload(moved), solved);
    assertSources(fixture.collectUpload(merge(moved, addPrefix("kit/", buildSources(0)))), solved);
  }

  @Test
  void readsEachFormatWhateverItsExtension() throws IOException {
    List<Submission> rows =
        fixture.collectDirectory(
            Map.of(
                "7001.tar.gz", Archives.buildTarGz(solved),
                "7002.7z", Archives.buildSevenZip(solved),
                "7003.zip", Archives.buildSevenZip(solved),
                "7004/work", Archives.buildZip(solved),
                "7005.rar", Archives.buildZip(solved),
                "7006.zip", Archives.buildRar()));

    assertThat(rows).hasSize(6);
    rows.subList(0, 5).forEach(row -> assertSources(row, solved));
    assertBlank(rows.getLast(), "7006.zip is a rar archive");
  }

  @Test
  void combinesOneArchiveForEachLabWithRenamedScripts() throws IOException {
    Map<String, byte[]> scripts = buildSources("17", 6);
    Map<String, byte[]> upload =
        Map.of(
            "a.zip",
            Archives.buildZip(merge(solved, buildSources("17", 0))),
            "b.tgz",
            Archives.buildTarGz(
                mapPaths(scripts, path -> path.replaceAll(".*/(.*)\\.rb", "7001_$1 (1).rb"))));

    assertSources(fixture.withLabs("00,17").collectUpload(upload), merge(solved, scripts));
  }

  @Test
  void releasedSkeletonWithOtherCommentsAndLineEndingsHidesNothing() throws IOException {
    Map<String, byte[]> handout =
        ZipFiles.read(CourseFixture.RESOURCES.resolve("format-1/handout.zip"));
    handout.keySet().removeIf(path -> !path.contains("/labs/"));
    Map<String, byte[]> expected = merge(solved, buildSources("05", 8));
    Map<String, byte[]> upload =
        merge(
            mapTexts(handout, text -> "\uFEFF" + text.replace("\n", "\r\n")),
            Map.of("work.zip", Archives.buildZip(expected)));

    assertSources(fixture.withLabs("00,05").collectUpload(upload), expected);
  }

  @Test
  void classOfSameNameInAnotherLabIsNotAnAnswer() throws IOException {
    Map<String, byte[]> untouched = buildSources("01", 0);

    assertSources(
        fixture.withLabs("01").collectUpload(merge(untouched, buildSources("13", 9))), untouched);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "KeyOrder - Copy.java",
        "KeyOrder copy 2.java",
        "KeyOrder - 副本.java",
        "KeyOrder.java.bak",
        "KeyOrder.java~"
      })
  void backupCopyIsIgnoredBesideAnAnswer(String fileName) throws IOException {
    String draft = new String(solved.get(KEY_ORDER), UTF_8).replace("return", "return 1 +");

    Submission row =
        fixture.collectUpload(merge(solved, createFile(PACKAGE_DIRECTORY + fileName, draft)));

    assertSources(row, solved);
    assertThat(row.notes()).singleElement().asString().contains(fileName);
  }

  @Test
  void byteOrderMarkAndLargeDataFileCostNothing() throws IOException {
    Map<String, byte[]> upload =
        merge(
            mapTexts(solved, text -> "\uFEFF" + text),
            Map.of("labs/00-start/src/main/resources/flights.csv", new byte[30 << 20]));

    assertSources(fixture.collectUpload(upload), solved);
  }

  @Test
  void keepsHelpersEvenInPackageNamedTarget() throws IOException {
    Map<String, byte[]> expected =
        merge(
            mapTexts(
                solved,
                text ->
                    text.replaceFirst(";\n", ";\nimport util.target.Keys;\n")
                        .replaceFirst("\\{\n", "{ Keys keys;\n")),
            createFile(
                "labs/00-start/src/main/java/util/target/Keys.java",
                "package util.target; public class Keys {}"));

    assertSources(
        fixture.collectUpload(merge(expected, createFile("labs/00-start/pom.xml", ""))), expected);
    assertSources(
        fixture.collectUpload(mapPaths(expected, path -> path.replaceFirst(".*/", ""))), expected);
  }

  @Test
  void testHelperAndNotesWithNameOfAnswerAreNotAnswers() throws IOException {
    Map<String, byte[]> others =
        merge(
            createFile(
                "labs/12-row-keys/src/test/java/keys/KeyOrder.java",
                "package keys; class KeyOrder {}"),
            createFile("TextToBytes notes.txt", "Use UTF-8."));

    assertSources(fixture.collectUpload(merge(buildSources(3), others)), buildSources(3));
  }

  @Test
  void completesLooseFilesWithSkeleton() throws IOException {
    Submission row = fixture.collectUpload(Map.of("KeyOrder.java", solved.get(KEY_ORDER)));

    assertSources(row, merge(buildSources(0), Map.of(KEY_ORDER, solved.get(KEY_ORDER))));
    assertThat(row.notes())
        .singleElement()
        .asString()
        .contains("not in the submission", "OneCell.java");
  }

  @Test
  void uncertainAnswerIsBlankAndNamesTheFiles() throws IOException {
    Map<String, byte[]> skeleton = buildSources(0);
    Map<String, byte[]> draft = mapTexts(solved, text -> text.replace("return", "return (Object)"));
    String keyOrder = new String(solved.get(KEY_ORDER), UTF_8);

    assertBlank(
        fixture.collectUpload(merge(addPrefix("a/", solved), addPrefix("b/", draft))),
        "a/labs",
        "b/labs");
    assertBlank(
        fixture.collectUpload(merge(solved, Map.of("final.rar", Archives.buildRar()))),
        "final.rar");
    assertBlank(
        fixture.collectUpload(merge(solved, createFile("final.7z", "truncated"))), "final.7z");
    assertBlank(
        fixture.collectUpload(
            mapTexts(solved, text -> text.replace("hbaselabs.start", "org.example"))),
        "package org.example",
        "package hbaselabs.start");
    assertBlank(
        fixture.collectUpload(
            merge(
                skeleton,
                createFile("MyKeyOrder.java", keyOrder.replace("KeyOrder", "MyKeyOrder")))),
        "MyKeyOrder.java");
    assertBlank(
        fixture.collectUpload(merge(skeleton, createFile("Main.java", "class Main {}"))),
        "Main.java");
    assertBlank(
        fixture.collectUpload(merge(solved, Map.of(KEY_ORDER, keyOrder.getBytes(UTF_16)))),
        "UTF-16");
    assertBlank(
        fixture.collectUpload(merge(skeleton, Map.of("work.jar", Archives.buildZip(solved)))),
        "work.jar");
    assertBlank(fixture.collectUpload(createFile("report.pdf", "%PDF")), "report.pdf");
  }

  @Test
  void extremeUploadAffectsOnlyItsOwnRow() throws IOException {
    byte[] nested = Archives.buildZip(solved);
    for (int depth = 0; depth < 10; depth++) {
      nested = Archives.buildZip(Map.of("inner.zip", nested));
    }
    Map<String, byte[]> download = new TreeMap<>();
    download.put(
        "7001.zip", Archives.buildZip(merge(solved, createFile("./".repeat(10_000) + "x", ""))));
    download.putAll(
        addPrefix(
            "7002/", merge(solved, createFile(PACKAGE_DIRECTORY + "图".repeat(92) + ".png", ""))));
    download.put("7003" + "名".repeat(92) + ".zip", Archives.buildZip(solved));
    download.putAll(
        addPrefix("7004/", merge(solved, createFile("venv/python", "/usr/bin/python"))));
    download.putAll(createFile("7005.zip", "7001.zip"));
    download.put("7006.zip", nested);
    download.putAll(createFile("7007/" + "a/".repeat(10_000) + "x", ""));
    download.putAll(createFile("7008/../../x", ""));

    List<Submission> rows =
        fixture.collectArchive(
            Archives.buildZip(download, UTF_8, Set.of("7004/venv/python", "7005.zip")));

    assertThat(rows).hasSize(8);
    rows.subList(0, 4).forEach(row -> assertSources(row, solved));
    assertBlank(rows.get(4), "is a link");
    assertBlank(rows.get(5), "inside one another");
    assertBlank(rows.get(6), "longer than the limit");
    assertBlank(rows.get(7), "escapes");
  }
}
