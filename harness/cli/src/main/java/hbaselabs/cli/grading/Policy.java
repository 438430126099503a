package hbaselabs.cli.grading;

import hbaselabs.cli.course.Task;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A policy file: weights, the late penalty and overrides.
 *
 * @param text the file's contents; empty if there is no policy
 * @param taskPoints by task id, for the tasks that it reweights or drops
 */
public record Policy(
    Path file,
    String text,
    Map<String, BigDecimal> taskPoints,
    BigDecimal latePercent,
    List<StudentOverride> overrides) {
  public static final Policy NONE =
      new Policy(Path.of(""), "", Map.of(), BigDecimal.ZERO, List.of());

  /** What an override sets. */
  sealed interface Change {
    /** Names what it sets. A student can have one override for each. */
    String describeTarget();
  }

  /** The points that a task earned, before any late penalty. */
  record TaskPoints(Task task, BigDecimal points) implements Change {
    @Override
    public String describeTarget() {
      return "task " + task.id();
    }
  }

  /** The final total, to which no penalty applies. */
  record Total(BigDecimal points) implements Change {
    @Override
    public String describeTarget() {
      return "the total";
    }
  }

  /** Whether the work is late, whatever the course system says. */
  record Late(boolean late) implements Change {
    @Override
    public String describeTarget() {
      return "'late'";
    }
  }

  /** One entry of {@code overrides}, and the line of its {@code student}. */
  record StudentOverride(int line, String student, Change change, String reason) {}

  BigDecimal getMaxPoints(Task task) {
    return taskPoints.getOrDefault(task.id(), BigDecimal.valueOf(task.points()));
  }
}
