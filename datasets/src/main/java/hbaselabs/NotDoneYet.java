package hbaselabs;

import java.io.Serial;
import org.slf4j.LoggerFactory;

/** Marks an unimplemented part of a skeleton. Replace the line that throws it. */
public final class NotDoneYet extends Error {
  @Serial private static final long serialVersionUID = 1;

  /** Names the task, such as {@code "05.2"}. */
  public NotDoneYet(String task) {
    super(task);
    // The harness reads the log, so it detects this error even if a catch block swallows it.
    LoggerFactory.getLogger(NotDoneYet.class).info("Task {} is not done yet", task, this);
  }
}
