package hbaselabs.cli.grading;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.submission.Submission;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Decides whether a stored result still holds, and which result a row shows. */
final class StoredResults {
  /** In a stored digest, precedes that of the sources alone. Format 1 has none. */
  private static final String SOURCES_SEPARATOR = ":";

  private final Grader grader;
  private final GradeStore store;
  private final String libraries;

  StoredResults(CliOptions options, Assignment assignment, Grader grader, GradeStore store)
      throws IOException {
    this.grader = grader;
    this.store = store;
    // A jar's name has its version, and a lab's POM has the versions of tools such as Hive.
    List<String> inputs = new ArrayList<>();
    new HarnessBuild(options)
        .listWorkerFiles()
        .forEach(file -> inputs.add(file.toFile().getName()));
    for (Lab lab : assignment.labs()) {
      inputs.add(SourceTree.readText(lab.getPomFile()));
    }
    libraries = DigestUtils.sha256Hex(inputs.toString());
  }

  private String computeInputDigest(Submission submission) {
    return DigestUtils.sha256Hex(libraries + grader.computeInputDigest(submission))
        + SOURCES_SEPARATOR
        + submission.digest();
  }

  boolean hasCurrentResult(Submission submission) {
    return store
        .readResult(submission.student())
        .filter(result -> result.inputDigest().equals(computeInputDigest(submission)))
        .isPresent();
  }

  void writeResult(Submission submission, GradeResult result) throws IOException {
    store.writeResult(
        new GradeResult(
            submission.student(),
            computeInputDigest(submission),
            result.verdicts(),
            result.notes()));
  }

  /**
   * Returns the row's result with the submission's own notes, which depend on the rest of the class
   * and are therefore not stored with it.
   */
  GradeResult resolveResult(Submission submission, @Nullable GradeResult newResult) {
    if (submission.digest().isEmpty()) {
      return new GradeResult(submission.identity(), "", new TreeMap<>(), submission.notes(), false);
    }
    String nextStep =
        submission.hasSources() ? "run grade without --student" : "grade its upload again";
    GradeResult result =
        Optional.ofNullable(newResult)
            .or(() -> findResultOfSameSources(submission))
            .orElseGet(() ->
                GradeResult.ofUngraded(submission.student(), List.of("ungraded: " + nextStep)));
    boolean outdated =
        newResult == null
            && result.hasVerdicts()
            && !result.inputDigest().equals(computeInputDigest(submission));
    List<String> notes = new ArrayList<>(submission.notes());
    // The reason for blank points comes first.
    notes.addAll(result.isComplete() ? notes.size() : 0, result.notes());
    if (outdated) {
      notes.addFirst(
          "outdated: graded with other tests, labs, libraries or seed. To update it, " + nextStep);
    }
    return new GradeResult(
        submission.identity(), result.inputDigest(), result.verdicts(), notes, outdated);
  }

  private Optional<GradeResult> findResultOfSameSources(Submission submission) {
    return store
        .readResult(submission.student())
        .filter(result ->
            !result.inputDigest().contains(SOURCES_SEPARATOR)
                || submission.digest().equals(RowHistory.UNKNOWN_DIGEST)
                || result.inputDigest().endsWith(SOURCES_SEPARATOR + submission.digest()));
  }
}
