package hbaselabs.testkit.internal.support;

import java.util.List;
import java.util.function.BiConsumer;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;

/** Passes the message and the exception of each log event that has one to a consumer. */
public final class LogListener extends AppenderSkeleton {
  private final List<Logger> loggers;
  private final BiConsumer<String, Throwable> consumer;

  private LogListener(List<Logger> loggers, BiConsumer<String, Throwable> consumer) {
    this.loggers = loggers;
    this.consumer = consumer;
  }

  public static LogListener attach(List<Logger> loggers, BiConsumer<String, Throwable> consumer) {
    var listener = new LogListener(loggers, consumer);
    loggers.forEach(logger -> logger.addAppender(listener));
    return listener;
  }

  public void detach() {
    loggers.forEach(logger -> logger.removeAppender(this));
  }

  @Override
  protected void append(LoggingEvent event) {
    if (event.getThrowableInformation() != null) {
      consumer.accept(
          String.valueOf(event.getRenderedMessage()),
          event.getThrowableInformation().getThrowable());
    }
  }

  @Override
  public void close() {}

  @Override
  public boolean requiresLayout() {
    return false;
  }
}
