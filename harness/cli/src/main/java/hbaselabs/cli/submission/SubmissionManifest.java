package hbaselabs.cli.submission;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * {@code submission.json}, which {@code submit} adds to a student's sources.
 *
 * @param version the format version
 * @param studentId the value of {@code --id}, or empty
 * @param userName the operating system account, which a whole class may share
 * @param handoutCreatedAt when the student's handout was built, or {@code clone}
 */
public record SubmissionManifest(
    @JsonProperty("version") int version,
    @JsonProperty(SubmissionManifest.STUDENT_ID_KEY) String studentId,
    @JsonProperty("user") String userName,
    @JsonProperty("kit") String handoutCreatedAt,
    @JsonProperty("packed") String createdAt) {
  static final String FILE_NAME = "submission.json";
  static final String STUDENT_ID_KEY = "id";
  static final int VERSION = 1;
}
