package hbaselabs.testkit.internal.mapreduce;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.service.Service;
import org.slf4j.LoggerFactory;

/** The main class of the JVM that holds YARN's servers. It needs only Hadoop. */
final class YarnMain {
  /** Loaded by name, since its superclass is on the class path only with {@code -Dlab.yarn}. */
  private static final String CLUSTER_CLASS = "org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster";

  private YarnMain() {}

  /** Starts the servers, then writes their configuration to the file {@code arguments[0]}. */
  static void main(String[] arguments) {
    try {
      var yarn =
          Class.forName(CLUSTER_CLASS)
              .asSubclass(Service.class)
              .getConstructor(String.class)
              .newInstance("yarn");
      yarn.init(new Configuration());
      yarn.start();
      Path temporaryFile = Path.of(arguments[0] + ".tmp");
      try (OutputStream out = Files.newOutputStream(temporaryFile)) {
        yarn.getConfig().writeXml(out);
      }
      Files.move(temporaryFile, Path.of(arguments[0]), StandardCopyOption.ATOMIC_MOVE);
    } catch (Exception | LinkageError e) {
      LoggerFactory.getLogger(YarnMain.class).error("YARN could not start", e);
      // Servers that did start would keep this JVM alive.
      Runtime.getRuntime().halt(1);
    }
  }
}
