package hbaselabs.cli.submission;

import static hbaselabs.cli.submission.ClassFixture.KEY_ORDER;
import static hbaselabs.cli.submission.ClassFixture.PACKAGE_DIRECTORY;
import static hbaselabs.cli.submission.ClassFixture.TASK_COUNT;
import static hbaselabs.cli.submission.ClassFixture.addPrefix;
import static hbaselabs.cli.submission.ClassFixture.assertBlank;
import static hbaselabs.cli.submission.ClassFixture.assertSources;
import static hbaselabs.cli.submission.ClassFixture.buildSources;
import static hbaselabs.cli.submission.ClassFixture.buildZip;
import static hbaselabs.cli.submission.ClassFixture.mapPaths;
import static hbaselabs.cli.submission.ClassFixture.mapTexts;
import static hbaselabs.cli.submission.ClassFixture.merge;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Properties of the intake on generated uploads. Each seed reproduces its case. */
@Timeout(120)
class GeneratedUploadTest {
  private static final List<String> DIRECTORY_NAMES =
      List.of(
          "work",
          "实验一",
          "New folder (2)",
          "labs",
          "src",
          "target",
          "00-start - Copy",
          "final v2",
          "José",
          "2027");
  private static final List<String> NAME_FRAGMENTS =
      List.of(
          "/",
          "\\",
          "..",
          ".",
          "_",
          " ",
          "\n",
          "%",
          "%FF",
          "%s",
          "+",
          "\0",
          "𠮷",
          "名".repeat(90),
          "7001",
          "_assignsubmission_file_",
          "LATE_",
          "_41_9001_",
          "src/main/",
          "labs/00-start/",
          "KeyOrder",
          ".java",
          ".zip",
          "submission.json");

  @TempDir Path tempDirectory;
  private ClassFixture fixture;
  private Map<String, byte[]> solved;

  @BeforeEach
  void createFixture() throws IOException {
    fixture = new ClassFixture(tempDirectory);
    solved = buildSources(TASK_COUNT);
  }

  static IntStream listSeeds() {
    return IntStream.range(0, 100);
  }

  private static <T> T pickOne(Random random, List<T> values) {
    return values.get(random.nextInt(values.size()));
  }

  private static Map<String, byte[]> buildArchive(
      Random random, String stem, Map<String, byte[]> files) throws IOException {
    return switch (random.nextInt(4)) {
      case 0 -> Map.of(stem + ".zip", Archives.buildZip(files));
      case 1 ->
          Map.of(stem + ".ZIP", Archives.buildZip(files, Charset.forName("GB18030"), Set.of()));
      case 2 -> Map.of(stem + ".tar.gz", Archives.buildTarGz(files));
      default -> Map.of(stem + ".7z", Archives.buildSevenZip(files));
    };
  }

  private static Map<String, byte[]> wrapFiles(Random random, Map<String, byte[]> sources)
      throws IOException {
    String removedPrefix =
        pickOne(random, List.of("", "labs/", "labs/00-start/", ".*/java/", ".*/"));
    String start = pickOne(random, List.of("", "\uFEFF"));
    String lineEnding = pickOne(random, List.of("\n", "\r\n"));
    Map<String, byte[]> files =
        mapTexts(
            mapPaths(sources, path -> path.replaceFirst(removedPrefix, "")),
            text -> start + text.replace("\n", lineEnding));
    for (int level = random.nextInt(4); level > 0; level--) {
      String name = pickOne(random, DIRECTORY_NAMES);
      files =
          random.nextBoolean() ? addPrefix(name + "/", files) : buildArchive(random, name, files);
    }
    return files;
  }

  @ParameterizedTest
  @MethodSource("listSeeds")
  void anyLayoutYieldsTheSourcesOrNamesTheCause(int seed) throws IOException {
    var random = new Random(seed * 7_919L);
    Map<String, byte[]> expected = buildSources(random.nextInt(1, TASK_COUNT + 1));
    Map<String, byte[]> files = wrapFiles(random, expected);
    if (random.nextBoolean()) {
      files = merge(files, addPrefix("handout/", wrapFiles(random, buildSources(0))));
    }
    boolean hasUnreadableArchive = random.nextInt(5) == 0;
    files =
        merge(
            files,
            Map.of(
                hasUnreadableArchive ? "final.rar" : "截图.png",
                hasUnreadableArchive ? Archives.buildRar() : new byte[9]));
    String name =
        pickOne(
            random,
            List.of(
                "7001",
                "7001刘洋",
                "实验1_2301_7001_刘洋",
                "刘洋_7001_assignsubmission_file",
                "liuyang_7001_9001_work"));
    Map<String, byte[]> download =
        addPrefix(
            pickOne(random, List.of("", "week1/", "数据库/作业/")),
            merge(
                random.nextBoolean()
                    ? addPrefix(name + "/", files)
                    : buildArchive(random, name, files),
                Map.of("7002.zip", buildZip(0))));
    if (random.nextBoolean()) {
      fixture.withRoster("学号,姓名\n7001,刘洋\n7002,陈静\n");
    }

    List<Submission> rows =
        random.nextBoolean()
            ? fixture.collectDirectory(download)
            : fixture.collectArchive(Archives.buildZip(download));

    assertThat(rows).hasSize(2);
    for (Submission row : rows) {
      if (row.student().equals("7002")) {
        assertSources(row, buildSources(0));
      } else if (hasUnreadableArchive) {
        assertBlank(row, "final.rar is a rar archive");
      } else {
        assertSources(row, expected);
      }
    }
  }

  private static byte[] corruptBytes(Random random, byte[] original) {
    byte[] bytes =
        Arrays.copyOf(
            original,
            random.nextInt(4) == 0 ? random.nextInt(1, original.length) : original.length);
    for (int count = random.nextInt(1, 6); count > 0; count--) {
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    }
    return bytes;
  }

  private static String generateName(Random random) {
    var name = new StringBuilder();
    for (int count = random.nextInt(1, 8); count > 0; count--) {
      name.append(pickOne(random, NAME_FRAGMENTS));
    }
    return name.toString();
  }

  @ParameterizedTest
  @MethodSource("listSeeds")
  void corruptUploadNeverAffectsAnotherRow(int seed) throws IOException {
    var random = new Random(seed * 7_919L);
    Map<String, byte[]> download = new TreeMap<>(Map.of("8888.zip", Archives.buildZip(solved)));
    for (int number = 1; number <= 5; number++) {
      buildArchive(random, "corrupt" + number, solved)
          .forEach((name, bytes) -> download.put(name, corruptBytes(random, bytes)));
      Map<String, byte[]> files = new TreeMap<>(solved);
      files.replaceAll((_, bytes) -> random.nextBoolean() ? bytes : corruptBytes(random, bytes));
      files.put(
          pickOne(random, List.of("x", PACKAGE_DIRECTORY)) + generateName(random),
          corruptBytes(random, solved.get(KEY_ORDER)));
      download.put("x" + generateName(random) + ".zip", Archives.buildZip(files));
    }

    List<Submission> rows = fixture.collectArchive(Archives.buildZip(download));

    assertThat(rows).extracting(Submission::student).doesNotHaveDuplicates().contains("8888");
    for (Submission row : rows) {
      if (row.student().equals("8888")) {
        assertSources(row, solved);
      } else if (!row.hasSources()) {
        assertThat(row.notes()).isNotEmpty();
      } else if (row.student().startsWith("corrupt") && row.notes().isEmpty()) {
        assertSources(row, solved);
      }
    }
  }
}
