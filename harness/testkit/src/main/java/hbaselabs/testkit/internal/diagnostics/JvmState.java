package hbaselabs.testkit.internal.diagnostics;

import java.io.InputStream;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import org.apache.log4j.Appender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot of the JVM-wide state that ordinary code sets, so that it cannot reach the next test.
 */
public final class JvmState {
  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();
  private final TimeZone timeZone = TimeZone.getDefault();
  private final InputStream standardInput = System.in;
  private final Thread.@Nullable UncaughtExceptionHandler exceptionHandler =
      Thread.getDefaultUncaughtExceptionHandler();

  private final Logger rootLogger = Logger.getRootLogger();
  private final Level rootLevel = rootLogger.getLevel();
  private final List<?> rootAppenders = listRootAppenders();

  /** Takes the snapshot. */
  public JvmState() {}

  public void restore() {
    System.setProperties(properties);
    Locale.setDefault(locale);
    TimeZone.setDefault(timeZone);
    System.setIn(standardInput);
    Thread.setDefaultUncaughtExceptionHandler(exceptionHandler);
    rootLogger.setLevel(rootLevel);
    listRootAppenders().stream()
        .filter(appender -> !rootAppenders.contains(appender))
        .forEach(appender -> rootLogger.removeAppender((Appender) appender));
  }

  private static List<?> listRootAppenders() {
    Enumeration<?> appenders = Logger.getRootLogger().getAllAppenders();
    return Collections.list(appenders);
  }
}
