package hbaselabs.cli.grading;

import com.fasterxml.jackson.annotation.JsonProperty;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.execution.VerdictCodec;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * The output directory of {@code grade}. It stores the seed and each result, so that a run can be
 * resumed.
 */
public final class GradeStore {
  public static final String WORKBOOK_FILE = "grades.xlsx";
  public static final String CANVAS_FILE = "canvas.csv";
  public static final String MOODLE_FILE = "moodle.csv";
  public static final String MOODLE_FEEDBACK_FILE = "moodle-feedback.zip";

  /** The files to upload to a course system. */
  public static final List<String> EXPORT_FILES =
      List.of(CANVAS_FILE, MOODLE_FILE, MOODLE_FEEDBACK_FILE);

  private static final int CONFIGURATION_VERSION = 1;
  private static final int MAX_FILE_NAME_LENGTH = 60;
  private static final List<String> OUTPUT_NAMES =
      List.of(
          "grades.csv",
          "report.html",
          "feedback",
          "results",
          "logs",
          WORKBOOK_FILE,
          CANVAS_FILE,
          MOODLE_FILE,
          MOODLE_FEEDBACK_FILE);

  /** {@code grading.json}. */
  private record StoredConfiguration(
      @JsonProperty("version") int version, @JsonProperty("seed") long seed) {}

  /**
   * A file in {@code results/}. Versions 1 and 2 differ only in the verdicts, so it has the version
   * of {@link VerdictCodec}.
   */
  private record StoredResult(
      @JsonProperty("version") int version,
      @JsonProperty("student") String student,
      @JsonProperty("basis") String inputDigest,
      @JsonProperty("verdicts") SortedMap<String, JsonNode> verdicts,
      @JsonProperty("notes") List<String> notes) {
    StoredResult {
      Objects.requireNonNull(inputDigest);
      Objects.requireNonNull(verdicts);
      Objects.requireNonNull(notes);
    }
  }

  private final Path directory;

  public GradeStore(Path directory) {
    this.directory = directory.toAbsolutePath().normalize();
  }

  public Path directory() {
    return directory;
  }

  public Path getPolicyFile() {
    return directory.resolve("policy.yaml");
  }

  public Path getRosterFile() {
    return directory.resolve("roster.json");
  }

  /** An export lacks the students who have no mark, and each run replaces it. */
  void checkNotAnExport(Path rosterFile) {
    Path file = rosterFile.toAbsolutePath().normalize();
    if (EXPORT_FILES.stream().map(directory::resolve).anyMatch(file::equals)) {
      throw new CommandException(
          "The roster %s is a file that grading replaces. Save the course system's download under another name."
              .formatted(rosterFile));
    }
  }

  /**
   * Stores and returns {@code requestedSeed} if it is not null, or else the previous run's seed, or
   * else a new one.
   */
  public long resolveSeed(@Nullable Long requestedSeed) throws IOException {
    Path file = directory.resolve("grading.json");
    long defaultSeed;
    if (Files.exists(file)) {
      defaultSeed = readSeed(file);
    } else if (OUTPUT_NAMES.stream().anyMatch(name -> Files.exists(directory.resolve(name)))) {
      throw new CommandException(
          directory
              + " has files that grading would replace, and did not write. Choose another --out.");
    } else {
      defaultSeed = Assignment.generateSeed();
    }
    long seed = Objects.requireNonNullElse(requestedSeed, defaultSeed);
    AtomicFiles.write(
        file, Json.MAPPER.writeValueAsBytes(new StoredConfiguration(CONFIGURATION_VERSION, seed)));
    return seed;
  }

  private static long readSeed(Path file) {
    try {
      JsonNode json = Json.readVersionedFile(file, CONFIGURATION_VERSION);
      return Json.MAPPER.treeToValue(json, StoredConfiguration.class).seed();
    } catch (JacksonException _) {
      throw new CommandException(
          file + " is corrupt. Grade into a new directory; the seed is in any feedback file.");
    }
  }

  /**
   * Returns empty if the result is missing, corrupt or in a newer format, so that it is computed
   * again.
   */
  public Optional<GradeResult> readResult(String student) {
    try {
      StoredResult stored = Json.MAPPER.readValue(getResultFile(student), StoredResult.class);
      if (stored == null || stored.version() > VerdictCodec.VERSION) {
        return Optional.empty();
      }
      SortedMap<String, Verdict> verdicts = new TreeMap<>();
      stored
          .verdicts()
          .forEach(
              (taskId, json) -> verdicts.put(taskId, VerdictCodec.decode(json, stored.version())));
      return Optional.of(new GradeResult(student, stored.inputDigest(), verdicts, stored.notes()));
    } catch (JacksonException | IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  /** Returns the students who have a readable result. */
  List<String> listStoredStudents() throws IOException {
    Path resultDirectory = directory.resolve("results");
    if (!Files.isDirectory(resultDirectory)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(resultDirectory)) {
      return files
          .map(GradeStore::readStudent)
          .filter(student -> readResult(student).isPresent())
          .distinct()
          .toList();
    }
  }

  private static String readStudent(Path resultFile) {
    try {
      return Json.MAPPER.readTree(resultFile).path("student").asString("");
    } catch (JacksonException _) {
      return "";
    }
  }

  void writeResult(GradeResult result) throws IOException {
    SortedMap<String, JsonNode> verdicts = new TreeMap<>();
    result
        .verdicts()
        .forEach((taskId, verdict) -> verdicts.put(taskId, VerdictCodec.encode(verdict)));
    var stored =
        new StoredResult(
            VerdictCodec.VERSION, result.student(), result.inputDigest(), verdicts, result.notes());
    AtomicFiles.write(getResultFile(result.student()), Json.MAPPER.writeValueAsBytes(stored));
  }

  public Path getFeedbackFile(String student) {
    return getStudentFile("feedback", student, ".txt");
  }

  Path getLogFile(String student) {
    return getStudentFile("logs", student, ".log");
  }

  private Path getResultFile(String student) {
    return getStudentFile("results", student, ".json");
  }

  /** Returns a file name that is valid on any file system, and unique to {@code student}. */
  private Path getStudentFile(String subdirectory, String student, String extension) {
    String sanitized =
        StringUtils.left(
                student.replaceAll("[^\\p{L}\\p{N} ._-]|^[. -]", "_"), MAX_FILE_NAME_LENGTH)
            // Truncation can split a surrogate pair, which is invalid in a path.
            .replaceAll("\\p{Cs}", "");
    String name =
        sanitized.equals(student)
            ? sanitized
            : sanitized + "-" + DigestUtils.sha256Hex(student).substring(0, 8);
    return directory.resolve(subdirectory).resolve(name + extension);
  }
}
