package hbaselabs.cli.grading;

import hbaselabs.cli.course.Task;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One student's points after the policy. Points that are not known are empty, never zero.
 *
 * @param taskPoints by task id, without the tasks whose points are not known
 * @param adjustments a line for each override and penalty of this student, who may read them
 */
public record Marks(
    GradeResult result,
    Map<String, BigDecimal> taskPoints,
    Optional<BigDecimal> total,
    List<String> adjustments) {
  /** Returns text such as "4" or "4.5", in any locale. */
  public static String formatPoints(BigDecimal points) {
    return points.stripTrailingZeros().toPlainString();
  }

  /** Returns {@code placeholder} if {@code points} is empty. */
  public static String formatPoints(Optional<BigDecimal> points, String placeholder) {
    return points.map(Marks::formatPoints).orElse(placeholder);
  }

  public Optional<BigDecimal> getPoints(Task task) {
    return Optional.ofNullable(taskPoints.get(task.id()));
  }

  /** Returns the notes for the instructor, and then the adjustments. */
  public String formatNotes() {
    return result.withNotes(adjustments).formatNotes();
  }

  /** Returns empty if the points of one of {@code tasks} are not known. */
  public Optional<BigDecimal> sumPoints(List<Task> tasks) {
    return tasks.stream().allMatch(task -> getPoints(task).isPresent())
        ? tasks.stream().flatMap(task -> getPoints(task).stream()).reduce(BigDecimal::add)
        : Optional.empty();
  }
}
