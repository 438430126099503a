package hbaselabs.cli.grading;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.Task;
import java.security.SecureRandom;
import java.util.List;

/** The labs to grade, and the seed of their tests' generated data. */
public record Assignment(List<Lab> labs, long seed) {
  /** Returns a random seed that is never the students' default. */
  public static long generateSeed() {
    return new SecureRandom().nextLong(1_000_000, 1_000_000_000);
  }

  public List<Task> getTasks() {
    return Lab.collectTasks(labs);
  }
}
