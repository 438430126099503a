package hbaselabs.testkit.internal.diagnostics;

import hbaselabs.testkit.internal.support.LogListener;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;

/**
 * Collects from the log the errors that never reach a test: a {@code NotDoneYet} that a catch block
 * swallowed, or an exception in another thread, such as a coprocessor's.
 */
public final class ErrorCollector implements AutoCloseable {
  private static final int MAX_ERRORS = 100;

  private final Queue<Throwable> notDoneErrors = new ArrayBlockingQueue<>(MAX_ERRORS);
  private final Queue<Throwable> loggedErrors = new ArrayBlockingQueue<>(MAX_ERRORS);
  private final LogListener listener;

  /** Collects from these loggers until closed. */
  public ErrorCollector(List<Logger> loggers) {
    Logger notDoneLogger = Logger.getLogger(FailureAnalyzer.NOT_DONE_YET_CLASS);
    notDoneLogger.setLevel(Level.INFO);
    notDoneLogger.setAdditivity(false);
    listener =
        LogListener.attach(
            Stream.concat(loggers.stream(), Stream.of(notDoneLogger)).toList(), this::collect);
  }

  public List<Throwable> getNotDoneErrors() {
    return List.copyOf(notDoneErrors);
  }

  /** Returns the logged exceptions that have a frame of the code under test. */
  public List<Throwable> getLoggedErrors() {
    return List.copyOf(loggedErrors);
  }

  private void collect(String message, Throwable error) {
    if (FailureAnalyzer.isNotDoneYet(error)) {
      notDoneErrors.offer(error);
    } else if (SourceLocator.findLocation(error).isPresent() && !isJobFailure(error)) {
      loggedErrors.offer(error);
    }
  }

  /** The test receives a job's failure directly, and may expect it. */
  private static boolean isJobFailure(Throwable error) {
    return ExceptionUtils.indexOfType(error, JobException.class) >= 0;
  }

  @Override
  public void close() {
    listener.detach();
  }
}
