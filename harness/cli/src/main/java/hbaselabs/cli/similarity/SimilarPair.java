package hbaselabs.cli.similarity;

import hbaselabs.cli.course.Lab;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A submission, and another that it is similar to.
 *
 * @param otherStudent null for the reference solutions
 * @param percent the share of the smaller one's fingerprints in {@code labs} that both have
 * @param hasMarkers whether the submission has the reference solutions' BEGIN and END comments
 */
public record SimilarPair(
    String student,
    @Nullable String otherStudent,
    List<Lab> labs,
    int percent,
    boolean hasMarkers) {
  public List<String> listStudents() {
    return otherStudent == null ? List.of(student) : List.of(student, otherStudent);
  }

  /** Returns the name of the side that is not {@code name}. */
  public String getCounterpart(String name) {
    if (otherStudent == null) {
      return "the reference solutions";
    }
    return student.equals(name) ? otherStudent : student;
  }

  /** Returns text such as "96% in 02-crud, 05-paging". */
  public String formatEvidence() {
    return "%d%% in %s%s"
        .formatted(
            percent,
            labs.stream().map(Lab::id).collect(Collectors.joining(", ")),
            hasMarkers ? ", with the BEGIN and END markers" : "");
  }
}
