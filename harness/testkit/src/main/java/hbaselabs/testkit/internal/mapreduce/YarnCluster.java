package hbaselabs.testkit.internal.mapreduce;

import hbaselabs.testkit.internal.cluster.SharedCluster;
import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.diagnostics.InfrastructureException;
import hbaselabs.testkit.internal.process.ChildJvm;
import hbaselabs.testkit.internal.process.Deadline;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A resource manager, a node manager and a history server, in a child JVM. */
final class YarnCluster {
  private static final Duration START_TIMEOUT = Duration.ofMinutes(5);

  private static @Nullable YarnCluster instance;

  private final Map<String, String> clientProperties = new HashMap<>();

  /** Starts the servers if necessary. They stop when this JVM exits. */
  static synchronized YarnCluster get() throws IOException, InterruptedException {
    if (instance == null) {
      instance = new YarnCluster();
    }
    return instance;
  }

  private YarnCluster() throws IOException, InterruptedException {
    Configuration configuration = SharedCluster.get().createClientConfiguration();
    var home = new HadoopHome(configuration);
    HadoopHome.writeConfiguration(
        loadServerConfiguration(), home.getDirectory().resolve("conf/yarn-site.xml"));
    Path ready = home.getDirectory().resolve("ready.xml");
    Path log = TestkitOptions.get().logFile().resolveSibling("yarn.log");
    var classPath = new StringJoiner(File.pathSeparator).add(home.getClassPath());
    HadoopHome.listLibraryJars().stream()
        .filter(jar -> jar.getFileName().toString().matches("hadoop-.*-tests\\.jar"))
        .forEach(jar -> classPath.add(jar.toString()));
    List<String> command = home.buildJavaCommand(classPath.toString());
    Collections.addAll(command, YarnMain.class.getName(), ready.toString());
    Process servers = home.buildProcess(command, log).start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> ChildJvm.killTree(servers), "stop-yarn"));
    Deadline deadline = Deadline.after(START_TIMEOUT);
    while (!Files.exists(ready)) {
      if (servers.waitFor(Deadline.POLL_INTERVAL) || deadline.isExpired()) {
        ChildJvm.killTree(servers);
        throw new InfrastructureException("YARN could not start. Its log is " + log);
      }
    }
    var started = new Configuration(false);
    started.addResource(ready.toUri().toURL());
    clientProperties.putAll(
        started.getValByRegex("^(yarn\\.resourcemanager|mapreduce\\.jobhistory)\\..*address$"));
    loadServerConfiguration()
        .forEach(property -> clientProperties.put(property.getKey(), property.getValue()));
    configureContainers(home);
    LoggerFactory.getLogger(YarnCluster.class).warn("Jobs run on YARN. Its log is {}", log);
  }

  private static Configuration loadServerConfiguration() {
    var configuration = new Configuration(false);
    configuration.addResource("hbaselabs/yarn.xml");
    return configuration;
  }

  private void configureContainers(HadoopHome home) {
    for (String classPath :
        List.of("yarn.application.classpath", "mapreduce.application.classpath")) {
      clientProperties.put(classPath, home.getClassPath().replace(':', ','));
    }
    for (String role : List.of("yarn.app.mapreduce.am", "mapreduce.map", "mapreduce.reduce")) {
      clientProperties.put(role + ".env", "JAVA_HOME=" + System.getProperty("java.home"));
    }
    for (String options :
        List.of(
            "yarn.app.mapreduce.am.admin-command-opts",
            "mapreduce.admin.map.child.java.opts",
            "mapreduce.admin.reduce.child.java.opts")) {
      clientProperties.put(options, String.join(" ", home.getJvmOptions()));
    }
  }

  /** Points a job's configuration at this cluster. */
  void configure(Configuration configuration) {
    clientProperties.forEach(configuration::set);
  }
}
