package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.config.TestkitOptions;
import java.io.IOException;
import java.util.List;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.RollingFileAppender;
import org.apache.log4j.varia.NullAppender;

/**
 * Routes the loggers of the servers and their clients to one file. All other loggers are unchanged.
 */
public final class ClusterLog {
  private static final List<String> LOGGER_NAMES =
      List.of(
          "org.apache.hadoop",
          "org.apache.hbase",
          "org.apache.zookeeper",
          "org.eclipse.jetty",
          "io.netty",
          "org.apache.commons.beanutils",
          "org.apache.commons.configuration2",
          "BlockStateChange",
          "SecurityLogger",
          "http.requests",
          "hbaselabs.testkit",
          "hbaselabs.worker");

  private static boolean open;

  private ClusterLog() {}

  /** Whether a cluster has started to write the file. */
  public static synchronized boolean isOpen() {
    return open;
  }

  /** Returns the loggers that go to the file, detached from the root logger's appenders. */
  public static synchronized List<Logger> detachLoggers() {
    // Diagnosis reads exceptions from warnings, so the file's level may not hide them.
    Level level = getFileLevel().isGreaterOrEqual(Level.WARN) ? Level.WARN : getFileLevel();
    List<Logger> loggers = LOGGER_NAMES.stream().map(Logger::getLogger).toList();
    for (Logger logger : loggers) {
      if (logger.getAdditivity()) {
        logger.setAdditivity(false);
        logger.setLevel(level);
        logger.addAppender(new NullAppender());
      }
    }
    return loggers;
  }

  static synchronized void open() throws IOException {
    var layout = new PatternLayout("%d{HH:mm:ss.SSS} %-5p [%t] %c{2}: %m%n");
    var appender =
        new RollingFileAppender(layout, TestkitOptions.get().logFile().toString(), false);
    appender.setMaxBackupIndex(0);
    appender.setThreshold(getFileLevel());
    detachLoggers().forEach(logger -> logger.addAppender(appender));
    // On Windows it warns that winutils.exe is missing, which the testkit does not need.
    Logger.getLogger("org.apache.hadoop.util.Shell").setLevel(Level.ERROR);
    open = true;
  }

  private static Level getFileLevel() {
    return Level.toLevel(TestkitOptions.get().logLevel(), Level.WARN);
  }
}
