package hbaselabs.cli.grading.report;

import hbaselabs.cli.course.Task;
import hbaselabs.cli.grading.Gradebook;
import hbaselabs.cli.grading.Marks;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * The failures, in any task, that one diagnosis rule explains. Without a rule, those of one test
 * that have the same kind and cause.
 *
 * @param example the first of the failures
 */
public record FailureGroup(Failure example, List<TaskOutcome> outcomes) {
  private static final int MAX_GROUP_COUNT = 15;

  /** The rules need Hadoop's classes, so the CLI has a rule's lesson only in its diagnosis. */
  private static final Pattern LESSON_LINE = Pattern.compile("\\nLesson: (\\S+)");

  /** Returns the groups with the most students first. */
  static List<FailureGroup> findMostCommon(Gradebook gradebook) {
    Map<List<String>, FailureGroup> groups = new LinkedHashMap<>();
    for (Task task : gradebook.assignment().getTasks()) {
      for (Marks marks : gradebook.rows()) {
        var outcome = new TaskOutcome(gradebook, marks, task);
        if (outcome.getVerdict().status().isFailure()) {
          Failure failure = outcome.getVerdict().failures().getFirst();
          groups
              .computeIfAbsent(
                  createKey(task, failure), _ -> new FailureGroup(failure, new ArrayList<>()))
              .outcomes()
              .add(outcome);
        }
      }
    }
    return groups.values().stream()
        .map(group -> Map.entry(group, group.listStudents().size()))
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(MAX_GROUP_COUNT)
        .map(Map.Entry::getKey)
        .toList();
  }

  private static List<String> createKey(Task task, Failure failure) {
    String ruleId = failure.ruleId();
    return ruleId != null
        ? List.of(ruleId)
        : List.of(
            task.id(),
            failure.kind().name(),
            failure.testName(),
            summarizeCause(failure).replaceAll("\\d+", ""));
  }

  /**
   * Without a diagnosis, uses the message's last line: the lines before it hold one student's data.
   */
  private static String summarizeCause(Failure failure) {
    if (failure.kind() == FailureKind.COMPILE_ERROR) {
      return "It does not compile.";
    }
    return Objects.requireNonNullElseGet(
        failure.diagnosis(), () -> failure.message().lines().reduce("", (_, last) -> last));
  }

  public String formatCause() {
    return LESSON_LINE.matcher(summarizeCause(example)).replaceAll("");
  }

  /** Returns the path of the rule's lesson, or else that of the task's. */
  public String findLesson() {
    return LESSON_LINE
        .matcher(Objects.requireNonNullElse(example.diagnosis(), ""))
        .results()
        .map(line -> line.group(1))
        .findFirst()
        .orElse("labs/" + outcomes.getFirst().task().lab().id() + "/README.md");
  }

  public List<String> listStudents() {
    return outcomes.stream().map(outcome -> outcome.marks().result().student()).distinct().toList();
  }

  public List<String> listTaskIds() {
    return outcomes.stream().map(outcome -> outcome.task().id()).distinct().toList();
  }
}
