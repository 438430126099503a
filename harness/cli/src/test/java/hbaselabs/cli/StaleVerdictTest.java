package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.LabSnapshot;
import hbaselabs.cli.execution.AttemptRunner;
import hbaselabs.cli.execution.WorkerOptions;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.progress.ProgressFile;
import hbaselabs.cli.progress.ProgressRecorder;
import hbaselabs.testkit.internal.cds.CdsFiles;
import hbaselabs.testkit.internal.config.Defaults;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A verdict applies to the bytes that were compiled, and to nothing else. */
@Timeout(300)
class StaleVerdictTest {
  @TempDir Path tempDirectory;
  private CourseFixture course;

  @BeforeEach
  void writeRightAnswers() throws Exception {
    course = CourseFixture.createIn(tempDirectory);
    course.copySolutions("Twice", "Quadruple", "Negative");
  }

  private void writeClass(String className, String text) throws IOException {
    Files.writeString(course.getSourceFile(className), "package sums;\n" + text);
  }

  @Test
  void runsSnapshotOfClassesAndScriptsAndNamesOriginalFiles() throws Exception {
    Path script = course.resolve("labs/01-sums/src/main/sh/sign.sh");
    AtomicFiles.writeString(script, "first");
    course.replaceText(
        "labs/01-sums/src/test/java/sums/NegativeTest.java",
        "@Test",
        """
        @Test void readsScript() throws Exception {
          var file = hbaselabs.testkit.tools.Script.ofTask(3, "sh/sign.sh").getFile();
          throw new AssertionError(java.nio.file.Files.readString(file) + " in " + file);
        }
        @Test\
        """);
    course.writeMethodBody("Twice", "throw new IllegalStateException();");
    course.writeMethodBody("Quadruple", "return missing;");
    Lab lab = course.loadCourse().getLab("01");
    LabSnapshot snapshot = LabSnapshot.read(lab);
    course.copySolutions("Twice", "Quadruple");
    Files.writeString(script, "second");
    List<String> messages = new ArrayList<>();

    try (var runner =
        new AttemptRunner(WorkerOptions.of(course.getOptions(), "test", false), Assertions::fail)) {
      new ProgressRecorder(new ProgressFile(course.getOptions(), Assertions::fail), runner)
          .runTasks(
              snapshot,
              lab.getTasks(),
              Defaults.SEED,
              (_, verdict) -> messages.addAll(verdict.formatMessages()));
    }

    assertThat(String.join("\n", messages))
        .contains(
            "at labs/01-sums/src/main/java/sums/Twice.java:5",
            "> return missing;",
            "at labs/01-sums/src/main/java/sums/Quadruple.java:5",
            "first in " + script);
    course.writeMethodBody("Twice", "throw new IllegalStateException();");
    assertThat(course.readCurrentStatuses())
        .containsEntry("01.1", "failed")
        .containsEntry("01.2", "stale")
        .containsEntry("01.3", "stale");
  }

  @ParameterizedTest
  @ValueSource(strings = {"test", "watch"})
  void saveThatIsUndoneAfterWorkerStartsDoesNotChangeVerdict(String command) throws Exception {
    Path file = course.getSourceFile("Negative");
    Path wrongVersion = tempDirectory.resolve("wrong");
    Path rightVersion = tempDirectory.resolve("right");
    course.writeMethodBody("Negative", formatSave(wrongVersion, file) + "return -number;");
    Files.copy(file, rightVersion);
    course.writeMethodBody("Negative", formatSave(wrongVersion, file) + "return number;");
    Files.copy(file, wrongVersion);
    // 01.1 saves the right version and exits, so a new worker starts while that one is on disk.
    // Running either version of 01.3 undoes the save.
    course.writeMethodBody("Twice", formatSave(rightVersion, file) + "System.exit(0); return 0;");
    course.writeMethodBody("Quadruple", "return number * 4;");

    if (command.equals("test")) {
      course.runLab("test", "01");
    } else {
      try (var watch = new WatchProcess(course.buildLabCommand("watch", "01", "--json"))) {
        watch.awaitStatus("01.3", "failed");
      }
    }

    assertThat(file).hasSameTextualContentAs(wrongVersion);
    assertThat(course.readCurrentStatuses()).containsEntry("01.3", "failed");
  }

  /** Returns a Java statement that copies {@code source} over {@code target}. */
  private static String formatSave(Path source, Path target) {
    return """
    try (var out = new java.io.FileOutputStream("%s")) {
      java.nio.file.Files.copy(java.nio.file.Path.of("%s"), out);
    } catch (java.io.IOException e) { throw new IllegalStateException(e); }
    """
        .formatted(target, source);
  }

  @Test
  void inlinedConstantAtFootOfAnotherFileIsDependency() throws Exception {
    String negative =
        "class Negative { static int of(int number) { return -number; } }\n  @Deprecated interface Factors { int TWO = %d; }";
    writeClass("Negative", negative.formatted(2));
    course.writeMethodBody("Twice", "return number * Factors.TWO;");
    course.writeMethodBody("Quadruple", "return number * 4; // Unlike Twice and Negative");
    course.runLab("test", "01").assertSucceeded();

    writeClass("Negative", negative.formatted(3));

    assertThat(course.readCurrentStatuses())
        .containsEntry("01.1", "stale")
        .containsEntry("01.2", "passed");
  }

  @Test
  void classThatShadowsNameMakesResultStale() throws Exception {
    course.writeMethodBody("Twice", "return Math.multiplyExact(number, 2);");
    course.runLab("test", "01.1").assertSucceeded();

    Files.writeString(
        course.getSourceFile("Negative"), "  class /* } */ Math {}", StandardOpenOption.APPEND);

    assertThat(course.readCurrentStatuses()).containsEntry("01.1", "stale");
  }

  @ParameterizedTest
  @ValueSource(strings = {"datasets.jar", "testkit.jar", "hbase-client-"})
  void changedJarMakesResultStale(String jarPrefix) throws Exception {
    Path home = copyBuild(jarPrefix);
    CommandResult.run(course.buildLabCommandIn(home, "test", "01.1")).assertSucceeded();
    Path jar = home.toFile().listFiles((_, name) -> name.startsWith(jarPrefix))[0].toPath();
    // Other dates, as after a rebuild.
    Map<String, byte[]> entries = ZipFiles.read(jar);
    ZipFiles.write(jar, entries);
    assertThat(readStatusIn(home)).isEqualTo("passed");

    if (jarPrefix.endsWith(".jar")) {
      entries.put("added.csv", new byte[1]);
      ZipFiles.write(jar, entries);
    } else {
      Path list =
          home.resolve("labs")
              .resolve(course.getOptions().buildDirectory())
              .resolve("test-classpath.txt");
      Files.writeString(list, Files.readString(list).replace(jarPrefix, jarPrefix + "9"));
    }

    assertThat(readStatusIn(home)).isEqualTo("stale");
  }

  @Test
  void watchWithdrawsPassWhenDatasetsChange() throws Exception {
    Path home = copyBuild("datasets.jar");
    // Spares the build of a CDS archive.
    AtomicFiles.writeString(new CdsFiles(home.resolve("target/archive")).getLibraryList(), "");
    AtomicFiles.writeString(
        home.resolve(course.getOptions().buildDirectory()).resolve("archive-checked"), "");
    try (var watch = new WatchProcess(course.buildLabCommandIn(home, "watch", "01", "--json"))) {
      watch.awaitStatus("01.3", "passed");

      AtomicFiles.writeString(home.resolve("datasets/src/main/resources/rows.csv"), "new");

      watch.awaitStatus("01.3", "stale");
      watch.awaitError("run ./lab again");
    }
  }

  private String readStatusIn(Path home) throws Exception {
    return CommandResult.parseCurrentStatuses(
            CommandResult.run(course.buildLabCommandIn(home, "status", "--json"))
                .assertSucceeded()
                .stdout())
        .get("01.1");
  }

  /** Returns a home directory whose build has its own copy of one jar. */
  private Path copyBuild(String jarPrefix) throws IOException {
    Path home = tempDirectory.resolve("home");
    for (String pattern :
        List.of(
            "labs/%s/classpath.txt",
            "labs/%s/test-classpath.txt",
            "harness/worker/%s/classpath.txt",
            "harness/worker/%s/worker.jar")) {
      String name = pattern.replace("%s", course.getOptions().buildDirectory());
      AtomicFiles.write(home.resolve(name), Files.readAllBytes(CourseFixture.HOME.resolve(name)));
      if (name.endsWith(".txt")) {
        List<String> jars = new ArrayList<>();
        for (String entry :
            Files.readString(home.resolve(name)).strip().split(File.pathSeparator, -1)) {
          Path jar = Path.of(entry);
          if (jar.getFileName().toString().startsWith(jarPrefix)) {
            jar =
                Files.copy(
                    jar, home.resolve(jar.getFileName()), StandardCopyOption.REPLACE_EXISTING);
          }
          jars.add(jar.toString());
        }
        Files.writeString(home.resolve(name), String.join(File.pathSeparator, jars));
      }
    }
    return home;
  }

  @Test
  void passOnAnotherSeedKeepsFailureOnDefaultSeed() throws Exception {
    course.writeMethodBody("Twice", "return 0;");
    course.replaceText(
        "labs/01-sums/src/test/java/sums/TwiceTest.java",
        "    assertThatAnswer(",
        "if (hbaselabs.testkit.internal.config.TestkitOptions.get().attempt().seed() != 7) assertThatAnswer(");
    assertThat(course.runLab("test", "01.1").exitCode()).isEqualTo(1);

    course.runLab("test", "01.1", "--seed", "7").assertSucceeded();

    assertThat(course.readCurrentStatuses()).containsEntry("01.1", "failed");
  }

  @Test
  void classOfEarlierCompileRoundIsDeleted() throws Exception {
    // javac writes Quadruple.class before it finds the error in Twice's method body.
    course.writeMethodBody("Twice", "return missing;");
    course.writeMethodBody("Negative", "return Quadruple.of(0) - number;");

    var result = course.runLab("test", "01", "--json");

    assertThat(result.parseStatuses().values()).containsOnly("broken");
    assertThat(result.stdout()).contains("Twice.java:5").doesNotContain("NoClassDefFoundError");
  }

  @Test
  void classWithNameOfTestHelperIsReported() throws Exception {
    Files.writeString(
        course.resolve("labs/01-sums/src/test/java/sums/Tables.java"),
        "package sums; class Tables {}");
    // The helper is compiled only if a test uses it.
    course.replaceText(
        "labs/01-sums/src/test/java/sums/TwiceTest.java", "@Test", "Tables helper; @Test");
    writeClass("Tables", "\nclass Tables { static int getFactor() { return 2; } }");
    course.writeMethodBody("Twice", "return number * Tables.getFactor();");

    var result = course.runLab("test", "01", "--json");

    assertThat(result.parseStatuses())
        .containsEntry("01.1", "broken")
        .containsEntry("01.3", "passed");
    assertThat(result.stdout())
        .contains(
            "already have a class named sums.Tables",
            "Rename your class",
            "src/main/java/sums/Tables.java:3");
  }
}
