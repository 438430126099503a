package hbaselabs.cli.grading;

import hbaselabs.cli.course.Task;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The marks of a class after the policy. Every report and export reads its numbers here.
 *
 * @param maxPoints by task id; zero for a dropped task
 * @param rows one for each student, in the order of {@code grades.csv}
 */
public record Gradebook(
    Assignment assignment, Map<String, BigDecimal> maxPoints, List<Marks> rows) {
  /** Returns the points that the verdicts earn, with no policy. */
  public static Gradebook of(Assignment assignment, List<GradeResult> results) {
    List<Task> tasks = assignment.getTasks();
    return new Gradebook(
        assignment,
        tasks.stream()
            .collect(Collectors.toMap(Task::id, task -> BigDecimal.valueOf(task.points()))),
        results.stream().map(result -> computeMarks(result, tasks)).toList());
  }

  private static Marks computeMarks(GradeResult result, List<Task> tasks) {
    Map<String, BigDecimal> points = new HashMap<>();
    for (Task task : tasks) {
      result
          .sumPoints(List.of(task))
          .ifPresent(value -> points.put(task.id(), BigDecimal.valueOf(value)));
    }
    Optional<BigDecimal> total =
        result.sumPoints(tasks).stream().mapToObj(BigDecimal::valueOf).findFirst();
    return new Marks(result, points, total, List.of());
  }

  public BigDecimal getMaxPoints(Task task) {
    return Objects.requireNonNull(maxPoints.get(task.id()));
  }

  public BigDecimal getMaxTotal() {
    return maxPoints.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add);
  }
}
