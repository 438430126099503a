package hbaselabs.testkit.internal.hive;

import hbaselabs.testkit.internal.hive.HiveMessage.Reply;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.log4j.ConsoleAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.spi.LoggingEvent;
import org.jspecify.annotations.Nullable;

/** Hive's log appender. For a failed job Hive returns only an error code, and logs the cause. */
final class HiveLog extends ConsoleAppender {
  private static final String JOB_RUNNER_LOGGER = "org.apache.hadoop.mapred.LocalJobRunner";

  private volatile @Nullable Throwable jobFailure;

  private HiveLog() {
    super(new PatternLayout("%-5p %c{2}: %m%n"), SYSTEM_ERR);
  }

  static HiveLog open() {
    var log = new HiveLog();
    org.apache.log4j.LogManager.resetConfiguration();
    java.util.logging.LogManager.getLogManager().reset();
    Logger.getRootLogger().setLevel(Level.ERROR);
    Logger.getLogger(JOB_RUNNER_LOGGER).setLevel(Level.WARN);
    Logger.getRootLogger().addAppender(log);
    return log;
  }

  @Override
  public void append(LoggingEvent event) {
    if (jobFailure == null && event.getThrowableInformation() != null) {
      jobFailure = event.getThrowableInformation().getThrowable();
    }
    super.append(event);
  }

  void clearJobFailure() {
    jobFailure = null;
  }

  /** Replaces the error code of a failed job with its logged cause. */
  Reply addJobFailure(Reply reply) {
    Throwable failure = jobFailure;
    return failure != null && reply.error() != null && reply.error().endsWith("Task")
        ? Reply.failed("A job failed. " + ExceptionUtils.getRootCauseMessage(failure))
        : reply;
  }
}
