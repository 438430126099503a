package hbaselabs.benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Times the kit against a default mini-cluster, in one run. See docs/performance.md. */
public final class Benchmark {
  private static final List<String> PARTS =
      List.of("start", "maven", "watch", "reruns", "commands", "grade", "scale", "proof", "verify");
  private static final String REFERENCE_LAB = "05-paging";
  private static final int RUN_COUNT = 3;
  private static final int RERUN_COUNT = 200;
  private static final List<String> SHELL_COMMANDS =
      List.of(
          "./lab hint 05.2",
          "./lab doctor",
          "./lab explain 05.2",
          "./lab explain 07.3",
          "./lab run 05 labs/05-paging/examples/PageFilterOverflow.java 3",
          "echo list | ./lab shell 05",
          "echo 'SHOW TABLES;' | ./lab hive",
          "./lab starter ../starter",
          "./lab submit --id 1 --out ../work.zip",
          "./lab handout --labs 5 --out ../one-lab.zip",
          "./lab handout --out ../all-labs.zip");

  private final Checkout checkout;
  private double baselineSeconds;
  private double baselineFirstPutSeconds;

  private interface Measurement {
    double measureSeconds() throws IOException, InterruptedException;
  }

  private Benchmark(Checkout checkout) {
    this.checkout = checkout;
  }

  /** Takes the parts to run, and the labs to run them on; by default, all of each. */
  public static void main(String[] commandLine) throws IOException, InterruptedException {
    try (var checkout = new Checkout()) {
      List<String> arguments = List.of(commandLine);
      if (!arguments.stream()
          .allMatch(argument ->
              PARTS.contains(argument)
                  || Files.isDirectory(checkout.resolve("solutions/" + argument)))) {
        System.err.println(
            "Name any of " + PARTS + ", and any labs, such as " + REFERENCE_LAB + ".");
        return;
      }
      new Benchmark(checkout)
          .runParts(selectOrAll(PARTS, arguments), selectOrAll(checkout.listLabs(), arguments));
    }
  }

  private static List<String> selectOrAll(List<String> all, List<String> arguments) {
    return Collections.disjoint(all, arguments)
        ? all
        : all.stream().filter(arguments::contains).toList();
  }

  private void runParts(List<String> parts, List<String> labs)
      throws IOException, InterruptedException {
    timeBaseline();
    for (String lab : checkout.listLabs()) {
      checkout.copySolution(lab);
    }
    for (String label : List.of("First mvn test", "Second mvn test, which creates the archive")) {
      printResult(label, checkout.timeCommand("mvn", "-B", "test", "-pl", "labs/" + REFERENCE_LAB));
    }
    printResult("First ./lab", checkout.timeCommand("./lab", "status"));
    printResult(
        "./lab status", measureMedian(RUN_COUNT, () -> checkout.timeCommand("./lab", "status")));
    printResult("First ./lab test 05", checkout.timeCommand("./lab", "test", REFERENCE_LAB));
    printResult("./lab test 05", checkout.timeCommand("./lab", "test", REFERENCE_LAB));
    for (String part : parts) {
      switch (part) {
        case "start" -> timeStart();
        case "maven" -> timeMaven(labs);
        case "watch" -> timeWatch(labs);
        case "reruns" -> timeReruns();
        case "commands" -> timeCommands();
        case "grade" -> timeGrading(checkout.listLabs().subList(1, 6), List.of(30));
        case "scale" -> timeGrading(checkout.listLabs().subList(0, 1), List.of(120, 1200));
        case "proof" -> printResult("./lab verify", checkout.timeCommand("./lab", "verify"));
        default -> {
          try (var clone = new Checkout()) {
            printResult(
                "mvn verify -Psolutions", clone.timeCommand("mvn", "-B", "verify", "-Psolutions"));
          }
        }
      }
    }
  }

  private void timeCommands() throws IOException, InterruptedException {
    // Copying JRuby and Hive happens once, and is not a part of the commands.
    checkout.timeCommand("mvn", "-B", "initialize", "-pl", "labs/17-shell,labs/18-hive");
    for (String command : SHELL_COMMANDS) {
      printResult(command, checkout.timeCommand("sh", "-c", command));
    }
  }

  private void timeBaseline() throws IOException, InterruptedException {
    String directory = "harness/benchmark/baseline";
    checkout.timeCommand("mvn", "-B", "test-compile", "-f", directory);
    List<Double> firstPuts = new ArrayList<>();
    Measurement test =
        () -> {
          double seconds = checkout.timeCommand("mvn", "-B", "test", "-f", directory);
          firstPuts.add(readFirstPutSeconds(directory));
          return seconds;
        };
    baselineSeconds = measureMedian(RUN_COUNT, test);
    printResult("The baseline", baselineSeconds);
    baselineFirstPutSeconds = computeMedian(firstPuts);
    System.out.printf("  Its JVM's start to its first put took %.2f s.%n", baselineFirstPutSeconds);
  }

  private double readFirstPutSeconds(String module) throws IOException {
    return Long.parseLong(Files.readString(checkout.resolve(module + "/target/first-put-millis")))
        / 1e3;
  }

  private void timeStart() throws IOException, InterruptedException {
    String lab = "labs/" + REFERENCE_LAB;
    Path test =
        Files.copy(
            checkout.resolve(
                "harness/benchmark/src/test/java/hbaselabs/benchmark/FirstPutTest.java"),
            checkout.resolve(lab + "/src/test/java/FirstPutTest.java"));
    Measurement firstPut =
        () -> {
          checkout.timeCommand("mvn", "-B", "test", "-pl", lab, "-Dtest=FirstPutTest");
          return readFirstPutSeconds(lab);
        };
    printResult(
        "A JVM's start to its first put",
        measureMedian(RUN_COUNT, firstPut),
        baselineFirstPutSeconds);
    Files.delete(test);
    long bytes =
        Stream.of(
                Files.readString(checkout.resolve("labs/target/lab/test-classpath.txt")).split(":"))
            .mapToLong(jar -> new File(jar).length())
            .sum();
    System.out.printf("Lab 05's test class path is %.1f MiB.%n", bytes / (double) (1 << 20));
  }

  private void timeMaven(List<String> labs) throws IOException, InterruptedException {
    for (String lab : labs) {
      Path file = checkout.findTaskFiles(lab).firstEntry().getValue();
      checkout.timeCommand("mvn", "-B", "test-compile", "-pl", "labs/" + lab);
      printResult(
          "mvn test, one file edited: " + lab,
          measureMedian(
              lab.equals(REFERENCE_LAB) ? RUN_COUNT : 1,
              () -> {
                Checkout.appendNewline(file);
                return checkout.timeCommand("mvn", "-B", "test", "-pl", "labs/" + lab);
              }));
    }
  }

  private void timeWatch(List<String> labs) throws IOException, InterruptedException {
    Map<String, Double> firstSaves = new TreeMap<>();
    for (String lab : labs) {
      try (var watch = new WatchSession(checkout, lab)) {
        SequencedMap<String, Path> files = checkout.findTaskFiles(lab);
        // A task's first save also loads its tables and compiles its tests.
        for (var task : files.entrySet()) {
          firstSaves.put(task.getKey(), watch.timeSaveToVerdict(task.getValue()));
        }
        if (lab.equals(REFERENCE_LAB)) {
          List<Double> secondSaves = new ArrayList<>();
          for (Path file : files.values()) {
            secondSaves.add(watch.timeSaveToVerdict(file));
          }
          printResult("Second save, median task: " + lab, computeMedian(secondSaves));
        }
        printResult(
            "First save, median task: " + lab,
            computeMedian(files.keySet().stream().map(firstSaves::get).toList()));
      }
    }
    printResult("First save, median task of all", computeMedian(firstSaves.values()));
    var slowest = Collections.max(firstSaves.entrySet(), Map.Entry.comparingByValue());
    printResult("First save, slowest task: " + slowest.getKey(), slowest.getValue());
  }

  private void timeReruns() throws IOException, InterruptedException {
    Path file = checkout.resolve("labs/05-paging/src/main/java/hbaselabs/paging/CursorPager.java");
    try (var watch = new WatchSession(checkout, REFERENCE_LAB)) {
      Measurement rerun = () -> watch.timeSaveToVerdict(file);
      printResult("Reruns 1 to 20 of 05.5", measureMedian(20, rerun));
      var _ = measureMedian(RERUN_COUNT - 20, rerun);
      printResult("20 more after " + RERUN_COUNT, measureMedian(20, rerun));
      System.out.printf("The worker is then %d MB resident.%n", watch.measureWorkerMegabytes());
    }
  }

  private void timeGrading(List<String> labs, List<Integer> classSizes)
      throws IOException, InterruptedException {
    for (int size : classSizes) {
      var workload = new GradingWorkload(checkout, labs, size);
      GradingWorkload.Result grading = workload.measureGrading();
      printResult(
          "grade, %d submissions of %d labs".formatted(size, labs.size()), grading.seconds());
      printResult("  for each lab of each submission", grading.seconds() / (size * labs.size()));
      System.out.printf(
          "  At most %d MB resident, and %d MB with its workers.%n",
          grading.memory().ownMegabytes(), grading.memory().totalMegabytes());
      printResult("  again, which only writes the reports", workload.measureGrading().seconds());
    }
  }

  private static double measureMedian(int runCount, Measurement measurement)
      throws IOException, InterruptedException {
    List<Double> seconds = new ArrayList<>();
    for (int run = 0; run < runCount; run++) {
      seconds.add(measurement.measureSeconds());
    }
    return computeMedian(seconds);
  }

  private static double computeMedian(Collection<Double> seconds) {
    return seconds.stream().sorted().toList().get(seconds.size() / 2);
  }

  private void printResult(String label, double seconds) {
    printResult(label, seconds, baselineSeconds);
  }

  private static void printResult(String label, double seconds, double baselineSeconds) {
    String ratio =
        seconds <= baselineSeconds
            ? "%.1f× as fast as the baseline".formatted(baselineSeconds / seconds)
            : "%.1f× the baseline's time".formatted(seconds / baselineSeconds);
    System.out.printf("%-54s %7.2f s  %s%n", label, seconds, ratio);
  }
}
