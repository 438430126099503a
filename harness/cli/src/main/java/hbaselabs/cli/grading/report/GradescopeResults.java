package hbaselabs.cli.grading.report;

import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.grading.Assignment;
import hbaselabs.cli.grading.GradeResult;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gradescope's {@code results.json}, which is rewritten as each task finishes. */
public final class GradescopeResults {
  private final Path file;
  private final Assignment assignment;
  private final List<Map<String, Object>> finishedTests = new ArrayList<>();

  public GradescopeResults(Path file, Assignment assignment) {
    this.file = file;
    this.assignment = assignment;
  }

  /** Adds one task, so that a run which Gradescope cuts off still shows what it finished. */
  public void writePartial(Task task, Verdict verdict) {
    if (!verdict.isSkipped()) {
      finishedTests.add(createTestEntry(task, verdict));
      try {
        writeJson(
            Map.of(
                "tests",
                finishedTests,
                "output",
                "Grading stopped after %d of %d tasks, so this is not your final score. Submit again, or tell your instructor."
                    .formatted(finishedTests.size(), assignment.getTasks().size())));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /**
   * Throws a {@link CommandException} if a task has no verdict, because Gradescope has no blank
   * score.
   */
  public void writeFinal(GradeResult result) throws IOException {
    if (result.hasVerdicts() && !result.isComplete()) {
      Files.deleteIfExists(file);
      throw new CommandException("No score was written, because a task has no verdict.");
    }
    writeJson(
        Map.of(
            "score", result.sumPoints(assignment.getTasks()).orElse(0),
            "output",
                result.hasVerdicts()
                    ? ""
                    : result.notes().getFirst() + ". Upload the zip from ./lab submit.",
            "tests",
                assignment.getTasks().stream()
                    .map(task -> createTestEntry(task, result.getVerdict(task)))
                    .toList()));
  }

  private void writeJson(Map<String, Object> fields) throws IOException {
    Map<String, Object> json = new TreeMap<>(fields);
    json.putAll(
        Map.of(
            "output_format", "text", "test_output_format", "text", "stdout_visibility", "hidden"));
    AtomicFiles.write(file, Json.MAPPER.writeValueAsBytes(json));
  }

  private Map<String, Object> createTestEntry(Task task, Verdict verdict) {
    return Map.of(
        "number", task.id(),
        "name", task.title(),
        "score", verdict.computePoints(task),
        "max_score", task.points(),
        "status", verdict.isPassed() ? "passed" : "failed",
        "output", Feedback.describeVerdict(task, verdict, assignment.seed()));
  }
}
