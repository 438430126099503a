package hbaselabs.testkit.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.internal.cluster.Configurations;
import hbaselabs.testkit.internal.cluster.TestAssumptions;
import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.mapreduce.HadoopHome;
import hbaselabs.testkit.internal.mapreduce.JobMain;
import hbaselabs.testkit.internal.metering.TestContext;
import hbaselabs.testkit.internal.process.ChildJvm;
import hbaselabs.testkit.internal.process.ExecutableDirectory;
import hbaselabs.testkit.internal.support.ChildFirstClassLoader;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.mapreduce.JarFinder;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.mapreduce.Job;
import org.opentest4j.TestAbortedException;

/**
 * Simulates a node of a Hadoop cluster. JVMs started here reach the test's cluster, but HBase is
 * not on their class path unless the code under test adds it. Their RPCs are not metered.
 */
public final class HadoopMachine implements AutoCloseable {
  /** A process's exit code and its combined output. */
  public record Exit(int code, String output) {}

  private final Sandbox hbase;
  private final HadoopHome home;
  private final List<Closeable> loaders = new ArrayList<>();

  /** Skips the test on an external cluster, since the access policy does not reach these JVMs. */
  public HadoopMachine(Sandbox hbase) throws IOException {
    if (TestkitOptions.get().usesExternalCluster()) {
      throw new TestAbortedException(
          "This task was not run, since its JVMs could change other people's data. Run it on the mini-cluster.");
    }
    TestAssumptions.requirePosix("Hadoop's own launcher and a POSIX shell");
    TestContext.findActive().ifPresent(TestContext::allowExternalClients);
    this.hbase = hbase;
    this.home = new HadoopHome(hbase.configuration());
  }

  /**
   * Runs a bash script in an empty directory. Its PATH has the JDK's tools, {@code yarn jar} (also
   * as {@code hadoop jar}), {@code hbase mapredcp} and {@code hbase classpath}.
   */
  public Exit runScript(Path script, Map<String, String> variables, Object... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("bash", script.toString()));
    Stream.of(arguments).map(Object::toString).forEach(command::add);
    ProcessBuilder builder = home.buildProcess(command, getOutputFile());
    builder.directory(Files.createTempDirectory(home.getDirectory(), "work").toFile());
    builder.environment().putAll(variables);
    builder
        .environment()
        .put(
            "PATH",
            "%s:%s/bin:%s"
                .formatted(
                    writeCommands(), System.getProperty("java.home"), System.getenv("PATH")));
    return runProcess(builder);
  }

  /** Loads a class as {@code yarn jar} does: from a jar of its class directory. */
  public Class<?> loadFromJar(Class<?> type) throws IOException, ClassNotFoundException {
    URL jar = new File(JarFinder.getJar(type)).toURI().toURL();
    var loader = new ChildFirstClassLoader(List.of(jar), type.getClassLoader());
    loaders.add(loader);
    return loader.loadClass(type.getName());
  }

  /** Runs a job in a JVM with a container's class path: Hadoop, and the jars that the job ships. */
  public Exit runInContainer(Job job) throws IOException, InterruptedException {
    Configuration configuration = Configurations.withoutMetering(job.getConfiguration());
    List<String> shipped = new ArrayList<>(configuration.getStringCollection("tmpjars"));
    shipped.addAll(configuration.getStringCollection(Job.CLASSPATH_FILES));
    if (job.getJar() != null) {
      shipped.add(new File(job.getJar()).toURI().toString());
    }
    var classPath = new StringJoiner(File.pathSeparator).add(home.getClassPath());
    for (String jar : shipped) {
      classPath.add(
          localizeJar(new org.apache.hadoop.fs.Path(URI.create(jar.replace(" ", "%20"))))
              .toString());
    }
    Stream.of("tmpjars", Job.JAR, Job.CLASSPATH_FILES, Job.CACHE_FILES)
        .forEach(configuration::unset);
    Path file = home.getDirectory().resolve("job.xml");
    HadoopHome.writeConfiguration(configuration, file);
    List<String> command = home.buildJavaCommand(classPath.toString());
    Collections.addAll(command, JobMain.class.getName(), file.toString());
    return runProcess(home.buildProcess(command, getOutputFile()));
  }

  private Path localizeJar(org.apache.hadoop.fs.Path jar) throws IOException {
    if ("file".equals(jar.toUri().getScheme())) {
      return Path.of(jar.toUri().getPath());
    }
    Path copy = Files.createTempFile(home.getDirectory(), "shipped", ".jar");
    try (InputStream in = hbase.fileSystem().open(jar)) {
      Files.copy(in, copy, StandardCopyOption.REPLACE_EXISTING);
    }
    return copy;
  }

  /** Hadoop's and HBase's launch scripts are not in their jars, so this writes equivalents. */
  private Path writeCommands() throws IOException {
    Path bin = Files.createTempDirectory(ExecutableDirectory.get(), "bin");
    String yarn =
        """
        [ "$1" = jar ] || { echo "Only 'jar' is available in this lab." >&2; exit 2; }
        shift
        exec %s"${HADOOP_CLASSPATH:+:$HADOOP_CLASSPATH}" org.apache.hadoop.util.RunJar "$@"
        """
            .formatted(quoteForShell(home.buildJavaCommand(home.getClassPath())));
    writeCommand(bin.resolve("yarn"), yarn);
    writeCommand(bin.resolve("hadoop"), yarn);
    var configuration = new Configuration(hbase.configuration());
    TableMapReduceUtil.addHBaseDependencyJars(configuration);
    String fullClassPath =
        HadoopHome.listLibraryJars().stream()
            .map(Path::toString)
            .filter(jar -> !jar.endsWith("-tests.jar"))
            .collect(Collectors.joining(File.pathSeparator));
    writeCommand(
        bin.resolve("hbase"),
        """
        case $1 in
          mapredcp) echo %s ;;
          classpath) echo %s ;;
          *) echo "Only 'mapredcp' and 'classpath' are available in this lab." >&2; exit 2 ;;
        esac
        """
            .formatted(
                quoteForShell(List.of(TableMapReduceUtil.buildDependencyClasspath(configuration))),
                quoteForShell(List.of(fullClassPath))));
    return bin;
  }

  private static void writeCommand(Path file, String script) throws IOException {
    Files.writeString(file, "#!/bin/sh\n" + script);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  private static String quoteForShell(List<String> words) {
    return words.stream()
        .map(word -> "'" + word.replace("'", "'\\''") + "'")
        .collect(Collectors.joining(" "));
  }

  private Path getOutputFile() {
    return home.getDirectory().resolve("output.log");
  }

  private Exit runProcess(ProcessBuilder builder) throws IOException, InterruptedException {
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      return new Exit(process.waitFor(), new String(Files.readAllBytes(getOutputFile()), UTF_8));
    } finally {
      ChildJvm.killTree(process);
    }
  }

  @Override
  public void close() {
    loaders.forEach(IOUtils::closeQuietly);
    FileUtils.deleteQuietly(home.getDirectory().toFile());
  }
}
