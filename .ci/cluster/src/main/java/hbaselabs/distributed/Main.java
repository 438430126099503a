package hbaselabs.distributed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Runs labs on a new {@link Cluster}, and checks that they leave it as it was. */
public final class Main {
  private static final String USAGE =
      "Usage: .ci/distributed [--checkout DIR]... [--command COMMAND]... LAB[:TESTS]...";
  private static final Path DATA_DIRECTORY = Path.of("/tmp/distributed-cluster");
  private static final Path CONF_DIRECTORY = DATA_DIRECTORY.resolve("conf");

  /** Its read-only tables exist until its JVM exits. */
  private static final LabRun KILLED_RUN = new LabRun("labs/05-paging", "");

  private final List<Path> checkouts = new ArrayList<>(List.of(Path.of("").toAbsolutePath()));
  private final List<String> commands = new ArrayList<>();
  private final List<LabRun> labs = new ArrayList<>();
  private final Path buildDirectory;
  private final Path logDirectory;

  private Main(Path buildDirectory, Iterator<String> arguments) throws IOException {
    this.buildDirectory = buildDirectory;
    logDirectory = buildDirectory.resolve("logs");
    while (arguments.hasNext()) {
      String argument = arguments.next();
      switch (argument) {
        case "--checkout" -> checkouts.add(Path.of(readValue(arguments)).toRealPath());
        case "--command" -> commands.add(readValue(arguments));
        default -> labs.add(LabRun.parse(argument));
      }
    }
    if (labs.isEmpty()) {
      throw new IllegalArgumentException(USAGE);
    }
  }

  private static String readValue(Iterator<String> arguments) {
    if (!arguments.hasNext()) {
      throw new IllegalArgumentException(USAGE);
    }
    return arguments.next();
  }

  /** The arguments are {@code build} or {@code test}, the build directory, and the user's. */
  public static void main(String[] arguments) {
    try {
      var main = new Main(Path.of(arguments[1]), Stream.of(arguments).skip(2).iterator());
      boolean succeeded = arguments[0].equals("build") ? main.buildLabs() : main.testLabs();
      System.exit(succeeded ? 0 : 1);
    } catch (Exception e) {
      System.err.println(e instanceof IllegalArgumentException ? e.getMessage() : e);
      System.exit(2);
    }
  }

  private boolean buildLabs() throws IOException, InterruptedException {
    String modules =
        Stream.concat(Stream.of(KILLED_RUN), labs.stream())
            .map(LabRun::module)
            .collect(Collectors.joining(","));
    for (Path checkout : checkouts) {
      ProcessBuilder maven =
          LabRun.buildMavenCommand(
              checkout, "-q", "test", "-DskipTests", "-pl", modules, "-Dlab.cluster=unused");
      if (maven.inheritIO().start().waitFor() != 0) {
        return false;
      }
    }
    return true;
  }

  private boolean testLabs() throws Exception {
    PathUtils.cleanDirectory(Files.createDirectories(logDirectory));
    IO.println("Starting the cluster. The logs are in " + logDirectory);
    var daemons = new Daemons(DATA_DIRECTORY, logDirectory);
    var cluster = new Cluster(daemons, buildDirectory, CONF_DIRECTORY);
    Set<String> stateBefore = cluster.readState();

    killRun(daemons, cluster);
    boolean passed = runCheckoutsConcurrently();
    for (String command : commands) {
      passed &= startAsLabUser(new ProcessBuilder("sh", "-c", command).inheritIO()).waitFor() == 0;
    }

    daemons.checkRunning();
    Set<String> stateAfter = cluster.readState();
    printDifference("Left behind: ", stateAfter, stateBefore);
    printDifference("Missing: ", stateBefore, stateAfter);
    boolean unchanged = stateAfter.equals(stateBefore);
    IO.println(
        "%s. The cluster %s."
            .formatted(
                passed ? "No run failed" : "A run FAILED",
                unchanged ? "is as it was" : "has CHANGED"));
    return passed && unchanged;
  }

  /** Leaves the tables of a run that got SIGKILL, for the later runs to delete. */
  private void killRun(Daemons daemons, Cluster cluster) throws Exception {
    Path log = logDirectory.resolve("killed-run.log");
    Process maven = startLab(KILLED_RUN, checkouts.getFirst(), log);
    daemons.waitUntil(
        "a run's first table", () -> cluster.countUserTables() > 0 || !maven.isAlive());
    maven.descendants().forEach(ProcessHandle::destroyForcibly);
    maven.waitFor();
    if (cluster.countUserTables() == 0) {
      throw new IOException("The run that was to be killed left no table. Its log is " + log);
    }
    IO.println("Killed a run, which left its tables.");
  }

  private boolean runCheckoutsConcurrently() throws Exception {
    List<Callable<Boolean>> runs =
        checkouts.stream().<Callable<Boolean>>map(checkout -> () -> runLabs(checkout)).toList();
    boolean passed = true;
    try (var executor = Executors.newVirtualThreadPerTaskExecutor()) {
      for (Future<Boolean> run : executor.invokeAll(runs)) {
        passed &= run.get();
      }
    }
    return passed;
  }

  private boolean runLabs(Path checkout) throws IOException, InterruptedException {
    boolean passed = true;
    for (LabRun lab : labs) {
      Path log =
          Files.createTempFile(logDirectory, Path.of(lab.module()).getFileName() + "-", ".log");
      passed &= startLab(lab, checkout, log).waitFor() == 0;
      IO.print("== %s\n%s".formatted(checkout.resolve(lab.module()), Files.readString(log)));
    }
    return passed;
  }

  private Process startLab(LabRun lab, Path checkout, Path log) throws IOException {
    return startAsLabUser(
        lab.buildTestCommand(checkout, CONF_DIRECTORY)
            .redirectErrorStream(true)
            .redirectOutput(log.toFile()));
  }

  private Process startAsLabUser(ProcessBuilder builder) throws IOException {
    builder.environment().put("HADOOP_USER_NAME", Cluster.LAB_USER);
    builder.environment().put("HBASE_CONF_DIR", CONF_DIRECTORY.toString());
    return builder.start();
  }

  private static void printDifference(String label, Set<String> lines, Set<String> excluded) {
    lines.stream()
        .filter(line -> !excluded.contains(line))
        .forEach(line -> IO.println(label + line));
  }
}
