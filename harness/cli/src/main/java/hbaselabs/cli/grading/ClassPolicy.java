package hbaselabs.cli.grading;

import hbaselabs.cli.course.Task;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.submission.Identity;
import hbaselabs.cli.submission.Lateness;
import hbaselabs.cli.submission.Roster;
import hbaselabs.cli.submission.Submission;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A policy whose students have been matched to the rows of a class. */
final class ClassPolicy {
  private static final String UNKNOWN_LATENESS_NOTE =
      "ungraded: the policy has a late penalty, and it is not known whether this work is late. Grade its upload again, with a new grading worksheet as --roster if it is from Moodle, or override 'late'";

  private final Policy policy;
  private final Map<String, Lateness> latenessByRow;
  private final Map<String, List<Policy.StudentOverride>> overridesByRow = new HashMap<>();

  /** Throws a {@link CommandException} unless each override names one row, and is not repeated. */
  ClassPolicy(Policy policy, List<Submission> submissions, Roster roster) {
    this.policy = policy;
    latenessByRow =
        submissions.stream().collect(Collectors.toMap(Submission::student, Submission::lateness));
    List<Identity> rows = submissions.stream().map(Submission::identity).toList();
    for (Policy.StudentOverride override : policy.overrides()) {
      List<Policy.StudentOverride> earlierOverrides =
          overridesByRow.computeIfAbsent(
              findRowName(override, rows, roster), _ -> new ArrayList<>());
      String target = override.change().describeTarget();
      for (Policy.StudentOverride earlier : earlierOverrides) {
        if (earlier.change().describeTarget().equals(target)) {
          throw CommandException.forLine(
              policy.file(),
              override.line(),
              "Line %d already overrides %s for student '%s'. Keep one of them."
                  .formatted(earlier.line(), target, override.student()));
        }
      }
      earlierOverrides.add(override);
    }
  }

  private String findRowName(Policy.StudentOverride override, List<Identity> rows, Roster roster) {
    List<String> matches =
        roster.findRows(override.student(), rows).stream().map(Identity::student).toList();
    if (matches.size() == 1) {
      return matches.getFirst();
    }
    throw CommandException.forLine(
        policy.file(),
        override.line(),
        matches.isEmpty()
            ? "There is no student '%s' among the uploads, the earlier rows or the roster. Use a 'student' or an 'id' from grades.csv, such as '%s'."
                .formatted(override.student(), rows.getFirst().student())
            : "The student '%s' matches several rows. Use one of: %s."
                .formatted(override.student(), DisplayText.formatNames(matches)));
  }

  /** Applies the policy to the points that the verdicts earned. */
  Gradebook applyTo(Gradebook earned) {
    List<Task> tasks = earned.assignment().getTasks();
    return new Gradebook(
        earned.assignment(),
        tasks.stream().collect(Collectors.toMap(Task::id, policy::getMaxPoints)),
        earned.rows().stream().map(marks -> adjustMarks(marks, tasks)).toList());
  }

  private Marks adjustMarks(Marks earned, List<Task> tasks) {
    GradeResult result = earned.result();
    Map<String, BigDecimal> points = computeWeightedPoints(earned, tasks);
    Lateness lateness = latenessByRow.getOrDefault(result.student(), Lateness.NOT_LATE);
    Optional<BigDecimal> fixedTotal = Optional.empty();
    List<String> adjustments = new ArrayList<>();
    for (Policy.StudentOverride override :
        overridesByRow.getOrDefault(result.student(), List.of())) {
      String effect;
      switch (override.change()) {
        case Policy.TaskPoints(Task task, BigDecimal value) -> {
          BigDecimal replaced = points.put(task.id(), value);
          effect =
              "task %s gets %s of %s%s"
                  .formatted(
                      task.id(),
                      Marks.formatPoints(value),
                      Marks.formatPoints(policy.getMaxPoints(task)),
                      replaced == null ? "" : ", instead of " + Marks.formatPoints(replaced));
        }
        case Policy.Total(BigDecimal value) -> {
          fixedTotal = Optional.of(value);
          effect = "the total is set to " + Marks.formatPoints(value);
        }
        case Policy.Late(boolean late) -> {
          lateness = late ? Lateness.LATE : Lateness.NOT_LATE;
          effect = late ? "the work counts as late" : "the work counts as on time";
        }
      }
      adjustments.add("override: %s (%s)".formatted(effect, override.reason()));
    }
    if (!points.isEmpty()) {
      // A dropped task needs no verdict.
      tasks.stream()
          .filter(task -> policy.getMaxPoints(task).signum() == 0)
          .forEach(task -> points.put(task.id(), BigDecimal.ZERO));
      if (policy.latePercent().signum() > 0 && fixedTotal.isEmpty()) {
        if (lateness == Lateness.LATE) {
          adjustments.add(deductLatePenalty(points));
        } else if (lateness == Lateness.UNKNOWN) {
          points.clear();
          result = result.withNotes(List.of(UNKNOWN_LATENESS_NOTE));
          adjustments.add("no points yet: it is not known whether the work is late");
        }
      }
    }
    Marks withoutTotal = new Marks(result, points, Optional.empty(), adjustments);
    return new Marks(
        result, points, fixedTotal.or(() -> withoutTotal.sumPoints(tasks)), adjustments);
  }

  private Map<String, BigDecimal> computeWeightedPoints(Marks earned, List<Task> tasks) {
    Map<String, BigDecimal> points = new HashMap<>();
    for (Task task : tasks) {
      if (earned.getPoints(task).isPresent()) {
        boolean passed = earned.result().getVerdict(task).isPassed();
        points.put(task.id(), passed ? policy.getMaxPoints(task) : BigDecimal.ZERO);
      }
    }
    return points;
  }

  /** Deducts from each task, so that tasks, labs and the total add up. Returns the description. */
  private String deductLatePenalty(Map<String, BigDecimal> points) {
    BigDecimal fraction = policy.latePercent().movePointLeft(2);
    BigDecimal sum = points.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    points.replaceAll((_, value) -> value.subtract(value.multiply(fraction)));
    return "late penalty: %s%% is deducted from each task, %s of %s in all"
        .formatted(
            Marks.formatPoints(policy.latePercent()),
            Marks.formatPoints(sum.multiply(fraction)),
            Marks.formatPoints(sum));
  }
}
