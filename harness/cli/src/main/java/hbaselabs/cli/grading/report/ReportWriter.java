package hbaselabs.cli.grading.report;

import hbaselabs.cli.grading.GradeResult;
import hbaselabs.cli.grading.GradeStore;
import hbaselabs.cli.grading.Gradebook;
import hbaselabs.cli.grading.GradingInputs;
import hbaselabs.cli.grading.Marks;
import hbaselabs.cli.grading.Policy;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Writes the grades, the feedback and the exports to the output directory. */
public final class ReportWriter {
  private static final int FEEDBACK_DIGESTS_VERSION = 1;

  private ReportWriter() {}

  /** Returns notices about the files for the course system. */
  public static List<String> writeReports(
      GradeStore store, Gradebook gradebook, GradingInputs inputs) throws IOException {
    var backup = new OutputBackup(store.directory());
    writeInputs(store, inputs, backup);
    backup.replaceFile(store.directory().resolve("grades.csv"), GradesCsv.render(gradebook));
    backup.replaceFile(
        store.directory().resolve(GradeStore.WORKBOOK_FILE), GradesWorkbook.render(gradebook));
    writeFeedback(store, gradebook, backup);
    return writeExport(store, new CourseExport(gradebook, inputs, store), backup);
  }

  private static void writeInputs(GradeStore store, GradingInputs inputs, OutputBackup backup)
      throws IOException {
    Policy policy = inputs.policy();
    // The stored policy may have been edited since this run read it.
    if (!policy.equals(Policy.NONE)
        && !policy.file().toAbsolutePath().normalize().equals(store.getPolicyFile())) {
      backup.replaceFile(store.getPolicyFile(), policy.text());
    }
    Optional<byte[]> roster = inputs.encodeRoster();
    if (roster.isPresent()) {
      AtomicFiles.write(store.getRosterFile(), roster.get());
    } else {
      backup.moveFile(store.getRosterFile());
    }
  }

  private static List<String> writeExport(
      GradeStore store, CourseExport export, OutputBackup backup) throws IOException {
    for (String name : GradeStore.EXPORT_FILES) {
      byte[] contents = export.getFiles().get(name);
      if (contents != null) {
        backup.replaceFile(store.directory().resolve(name), contents);
      } else {
        // An earlier run's marks must not be uploaded as this one's.
        backup.moveFile(store.directory().resolve(name));
      }
    }
    return export.getNotices();
  }

  /** A file is replaced only when its generated text changes, so edits outlast other runs. */
  private static void writeFeedback(GradeStore store, Gradebook gradebook, OutputBackup backup)
      throws IOException {
    Path digestFile = store.directory().resolve("feedback.json");
    JsonNode earlierDigests = readDigests(digestFile);
    Map<String, String> digests = new TreeMap<>();
    for (Marks marks : gradebook.rows()) {
      GradeResult result = marks.result();
      Path file = store.getFeedbackFile(result.student());
      String text = Feedback.render(gradebook, marks);
      String earlierDigest = earlierDigests.path(result.student()).asString("");
      String policy = Feedback.summarizePolicy(gradebook, marks);
      String policySuffix = policy.isEmpty() ? "" : ":" + DigestUtils.sha256Hex(policy);
      // An outdated row keeps the feedback of its own tests and seed, until the policy changes it.
      String digest =
          (result.outdated()
                  ? StringUtils.substringBefore(earlierDigest, ':')
                  : DigestUtils.sha256Hex(text))
              + policySuffix;
      if (!digest.equals(earlierDigest) || !Files.exists(file)) {
        backup.replaceFile(file, text);
      }
      digests.put(result.student(), digest);
    }
    // The feedback of a row that is gone must not be sent out with the rest.
    for (String student : earlierDigests.propertyNames()) {
      if (!digests.containsKey(student)) {
        backup.moveFile(store.getFeedbackFile(student));
      }
    }
    AtomicFiles.write(
        digestFile,
        Json.MAPPER.writeValueAsBytes(
            new TreeMap<>(Map.of("version", FEEDBACK_DIGESTS_VERSION, "digests", digests))));
  }

  /** Without digests, every file that differs is backed up, so nothing is lost. */
  private static JsonNode readDigests(Path file) {
    try {
      return Json.MAPPER.readTree(file).path("digests");
    } catch (JacksonException _) {
      return Json.MAPPER.createObjectNode();
    }
  }
}
