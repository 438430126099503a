package hbaselabs.cli.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.CourseFixture;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.skeleton.Solution;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Builds a class's uploads from the kit's own labs, and collects them without running code. */
final class ClassFixture {
  static final String PACKAGE_DIRECTORY = "labs/00-start/src/main/java/hbaselabs/start/";
  static final String KEY_ORDER = PACKAGE_DIRECTORY + "KeyOrder.java";
  static final int TASK_COUNT = 5;

  private final Path tempDirectory;
  private Roster roster = Roster.NONE;
  private Charset charset = UTF_8;
  private String labRanges = "00";
  final List<String> notices = new ArrayList<>();

  ClassFixture(Path tempDirectory) {
    this.tempDirectory = tempDirectory;
  }

  static List<Lab> selectLabs(String ranges) throws IOException {
    return new CourseFixture(CourseFixture.HOME).loadCourse().selectLabs(ranges);
  }

  /**
   * Returns a lab's files, by path in the course, with its first {@code solvedCount} tasks solved.
   */
  static SortedMap<String, byte[]> buildSources(String labNumber, int solvedCount)
      throws IOException {
    Lab lab = selectLabs(labNumber).getFirst();
    SortedMap<String, byte[]> files = new TreeMap<>();
    Solution.read(lab)
        .deriveSources(
            IntStream.rangeClosed(1, solvedCount)
                .mapToObj(number -> labNumber + "." + number)
                .collect(Collectors.toSet()))
        .files()
        .forEach((path, text) ->
            files.put("labs/" + lab.id() + "/src/main/" + path, text.getBytes(UTF_8)));
    return files;
  }

  static SortedMap<String, byte[]> buildSources(int solvedCount) throws IOException {
    return buildSources("00", solvedCount);
  }

  static byte[] buildZip(int solvedCount) throws IOException {
    return Archives.buildZip(buildSources(solvedCount));
  }

  static Map<String, byte[]> mapPaths(Map<String, byte[]> files, UnaryOperator<String> mapper) {
    Map<String, byte[]> mapped = new TreeMap<>();
    files.forEach((path, contents) -> mapped.put(mapper.apply(path), contents));
    return mapped;
  }

  static Map<String, byte[]> addPrefix(String prefix, Map<String, byte[]> files) {
    return mapPaths(files, path -> prefix + path);
  }

  static Map<String, byte[]> mapTexts(Map<String, byte[]> files, UnaryOperator<String> mapper) {
    Map<String, byte[]> mapped = new TreeMap<>(files);
    mapped.replaceAll((_, contents) -> mapper.apply(new String(contents, UTF_8)).getBytes(UTF_8));
    return mapped;
  }

  static Map<String, byte[]> merge(Map<String, byte[]> first, Map<String, byte[]> second) {
    Map<String, byte[]> merged = new TreeMap<>(first);
    merged.putAll(second);
    return merged;
  }

  static Map<String, byte[]> createFile(String path, String text) {
    return Map.of(path, text.getBytes(UTF_8));
  }

  /** Asserts that {@code submission} stages exactly {@code expected}. */
  static void assertSources(Submission submission, Map<String, byte[]> expected) {
    assertThat(submission.hasSources()).as("%s", submission).isTrue();
    Map<String, String> expectedTexts = new TreeMap<>();
    expected.forEach((path, contents) -> expectedTexts.put(path, new String(contents, UTF_8)));
    assertThat(SourceTree.read(submission.root()).files())
        .as("%s", submission)
        .isEqualTo(expectedTexts);
  }

  static void assertBlank(Submission submission, String... expectedWords) {
    assertThat(submission.hasSources()).as("%s", submission).isFalse();
    assertThat(String.join("; ", submission.notes())).contains(expectedWords);
  }

  ClassFixture withRoster(String csv) throws IOException {
    roster = Roster.read(Files.writeString(tempDirectory.resolve("roster.csv"), csv), UTF_8);
    return this;
  }

  ClassFixture withCharset(Charset entryCharset) {
    charset = entryCharset;
    return this;
  }

  ClassFixture withLabs(String ranges) {
    labRanges = ranges;
    return this;
  }

  Path writeDirectory(Map<String, byte[]> files) throws IOException {
    Path directory = Files.createTempDirectory(tempDirectory, "class");
    for (var file : files.entrySet()) {
      AtomicFiles.write(directory.resolve(file.getKey()), file.getValue());
    }
    return directory;
  }

  List<Submission> collectDirectory(Map<String, byte[]> files) throws IOException {
    return collectRows(writeDirectory(files));
  }

  List<Submission> collectArchive(byte[] download) throws IOException {
    return collectRows(Files.write(Files.createTempFile(tempDirectory, "class", ".zip"), download));
  }

  /** Returns the row of one student who uploaded {@code files} as a zip. */
  Submission collectUpload(Map<String, byte[]> files) throws IOException {
    List<Submission> rows = collectDirectory(Map.of("7001.zip", Archives.buildZip(files)));
    assertThat(rows).extracting(Submission::student).containsExactly("7001");
    return rows.getFirst();
  }

  /** Returns the uploads' rows, and then those of the missing students. */
  List<Submission> collectRows(Path input) throws IOException {
    List<Submission> rows =
        new ArrayList<>(
            new SubmissionCollector(
                    selectLabs(labRanges), roster, charset, tempDirectory, notices::add)
                .collectSubmissions(input, _ -> true));
    rows.addAll(roster.listMissingStudents(rows.stream().map(Submission::identity).toList()));
    return rows;
  }
}
