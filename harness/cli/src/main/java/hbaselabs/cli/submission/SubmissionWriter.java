package hbaselabs.cli.submission;

import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.handout.HandoutManifest;
import hbaselabs.cli.io.Json;
import hbaselabs.cli.io.ZipBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;

/** Writes the zip file that a student hands in. */
public final class SubmissionWriter {
  private SubmissionWriter() {}

  /** Writes every lab's {@code src/main} and a manifest, which it returns. */
  public static SubmissionManifest writeSubmission(Course course, String studentId, Path zipFile)
      throws IOException {
    var zip = new ZipBuilder();
    for (Lab lab : course.labs()) {
      zip.addPath(course.root(), "labs/" + lab.id() + "/src/main");
    }
    var manifest =
        new SubmissionManifest(
            SubmissionManifest.VERSION,
            studentId,
            System.getProperty("user.name"),
            HandoutManifest.read(course)
                .map(handout -> handout.createdAt().toString())
                .orElse("clone"),
            Instant.now().toString());
    zip.addBytes(SubmissionManifest.FILE_NAME, Json.MAPPER.writeValueAsBytes(manifest));
    zip.setManifestName(SubmissionManifest.FILE_NAME);
    zip.writeTo(zipFile, "");
    return manifest;
  }
}
