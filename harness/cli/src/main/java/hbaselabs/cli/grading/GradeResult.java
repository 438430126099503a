package hbaselabs.cli.grading;

import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.submission.Identity;
import hbaselabs.testkit.internal.diagnostics.Failure;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One student's result.
 *
 * @param inputDigest a digest of the sources, the tests, the harness and the seed
 * @param verdicts by task id, each with its first failure only; empty if nothing was run
 * @param notes for the instructor
 * @param outdated whether the tests, the harness or the seed have changed since it was graded
 */
public record GradeResult(
    Identity identity,
    String inputDigest,
    SortedMap<String, Verdict> verdicts,
    List<String> notes,
    boolean outdated) {
  private static final int MAX_MESSAGE_LENGTH = 4_000;
  private static final int MAX_NOTES_LENGTH = 10_000;

  /** Bounds every text, because students' code and file names supply them. */
  public GradeResult {
    verdicts = new TreeMap<>(verdicts);
    verdicts.replaceAll((_, verdict) -> abbreviateVerdict(verdict));
    notes = notes.stream().map(GradeResult::abbreviateMessage).toList();
  }

  public GradeResult(
      String student, String inputDigest, SortedMap<String, Verdict> verdicts, List<String> notes) {
    this(new Identity(student, "", ""), inputDigest, verdicts, notes, false);
  }

  public static GradeResult ofUngraded(String student, List<String> notes) {
    return new GradeResult(student, "", new TreeMap<>(), notes);
  }

  /** Returns a copy with only the first failure, whose texts have a bounded length. */
  static Verdict abbreviateVerdict(Verdict verdict) {
    List<Failure> failures =
        verdict.keepFirstFailure().failures().stream()
            .map(failure ->
                new Failure(
                    failure.kind(),
                    abbreviateMessage(failure.testName()),
                    abbreviateMessage(failure.message()),
                    abbreviateNullable(failure.diagnosis()),
                    abbreviateNullable(failure.sourceLocation()),
                    failure.seed(),
                    abbreviateNullable(failure.ruleId())))
            .toList();
    return new Verdict(verdict.status(), 0, failures, "", verdict.cost(), null);
  }

  /** The round trip replaces unpaired surrogates, which no file can store. */
  static String abbreviateMessage(String message) {
    byte[] utf8 =
        DisplayText.abbreviate(message, MAX_MESSAGE_LENGTH).getBytes(StandardCharsets.UTF_8);
    return new String(utf8, StandardCharsets.UTF_8);
  }

  private static @Nullable String abbreviateNullable(@Nullable String message) {
    return message == null ? null : abbreviateMessage(message);
  }

  /** Returns the row's name. */
  public String student() {
    return identity.student();
  }

  /** Returns a copy whose notes end with {@code extraNotes}. */
  public GradeResult withNotes(List<String> extraNotes) {
    return new GradeResult(
        identity,
        inputDigest,
        verdicts,
        Stream.concat(notes.stream(), extraNotes.stream()).toList(),
        outdated);
  }

  public boolean hasVerdicts() {
    return !verdicts.isEmpty();
  }

  /** Whether every task has a verdict, so that the total is known. */
  public boolean isComplete() {
    return hasVerdicts() && verdicts.values().stream().noneMatch(Verdict::isSkipped);
  }

  /** Whether another run would change nothing: each task has a verdict, or is held for review. */
  public boolean isFinal() {
    return hasVerdicts()
        && verdicts.values().stream()
            .allMatch(verdict -> !verdict.isSkipped() || verdict.needsReview());
  }

  public Verdict getVerdict(Task task) {
    return verdicts.getOrDefault(task.id(), Verdict.NOT_RUN);
  }

  /** Returns empty, never zero, if one of {@code tasks} has no verdict or was skipped. */
  public OptionalInt sumPoints(List<Task> tasks) {
    return hasVerdicts()
            && tasks.stream()
                .allMatch(task -> verdicts.containsKey(task.id()) && !getVerdict(task).isSkipped())
        ? OptionalInt.of(
            tasks.stream().mapToInt(task -> getVerdict(task).computePoints(task)).sum())
        : OptionalInt.empty();
  }

  public String formatNotes() {
    return DisplayText.abbreviate(String.join("; ", notes), MAX_NOTES_LENGTH);
  }
}
