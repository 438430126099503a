package hbaselabs.cli.grading;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.similarity.SimilarPair;
import hbaselabs.cli.similarity.SimilarityDetector;
import hbaselabs.cli.submission.Submission;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;

/**
 * The code of every row, and which rows are similar. Each run compares the whole class again, so no
 * note is stored, and none is stale.
 */
public record ClassComparison(GradedSources sources, List<SimilarPair> pairs) {
  private static final int MAX_LISTED_PAIRS = 3;

  /** Stores the sources of {@code rows}, and compares them. */
  public static ClassComparison compareRows(GradeStore store, List<Lab> labs, List<Submission> rows)
      throws IOException {
    GradedSources sources = GradedSources.store(store, labs, rows);
    List<String> students = rows.stream().map(Submission::student).toList();
    return new ClassComparison(
        sources, SimilarityDetector.findSimilarPairs(labs, students, sources::readSources));
  }

  /** Returns the pairs that include {@code student}, the one with the reference solutions first. */
  public List<SimilarPair> findPairs(String student) {
    return pairs.stream()
        .filter(pair -> pair.listStudents().contains(student))
        .sorted(Comparator.comparing(pair -> pair.otherStudent() != null))
        .toList();
  }

  /** Returns {@code result}, with a {@code similar} note if it is in a pair. */
  public GradeResult addNote(GradeResult result) {
    List<SimilarPair> ownPairs = findPairs(result.student());
    if (ownPairs.isEmpty()) {
      return result;
    }
    List<String> descriptions =
        ownPairs.stream()
            .limit(MAX_LISTED_PAIRS)
            .map(pair ->
                "%s (%s)"
                    .formatted(
                        DisplayText.abbreviateName(pair.getCounterpart(result.student())),
                        pair.formatEvidence()))
            .toList();
    String suffix = ownPairs.size() > MAX_LISTED_PAIRS ? ", and others" : "";
    return result.withNotes(List.of("similar to " + String.join(", ", descriptions) + suffix));
  }
}
