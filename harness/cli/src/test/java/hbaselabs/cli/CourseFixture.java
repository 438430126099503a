package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Course;
import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.TempDirectory;
import hbaselabs.testkit.internal.config.LabProperty;
import hbaselabs.testkit.internal.process.ChildJvm;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;

/** A course directory, on which tests run the CLI in a separate JVM, as a user would. */
public final class CourseFixture {
  private static final CliOptions OPTIONS = CliOptions.fromSystemProperties();
  public static final Path HOME = OPTIONS.home();
  public static final Path RESOURCES = HOME.resolve("harness/cli/src/test/resources");

  private static CourseFixture template;
  private static volatile String cdsFlag = "-Xshare:auto";

  private final Path root;

  public CourseFixture(Path root) {
    this.root = root;
  }

  /** Copies the small course in the test resources, with its skeletons derived. */
  public static CourseFixture createIn(Path parent) throws IOException, InterruptedException {
    var course = new CourseFixture(parent.resolve("my course"));
    FileUtils.copyDirectory(getTemplate().root.toFile(), course.root.toFile());
    return course;
  }

  private static synchronized CourseFixture getTemplate() throws IOException, InterruptedException {
    if (template == null) {
      var course = new CourseFixture(new TempDirectory().path());
      FileUtils.copyDirectory(RESOURCES.resolve("course").toFile(), course.root.toFile());
      // As under the launcher, later commands start from an archive of this one's classes.
      Path archive = new TempDirectory().path().resolve("cli.jsa");
      cdsFlag = "-XX:ArchiveClassesAtExit=" + archive;
      course.runLab("sync").assertSucceeded();
      cdsFlag = "-XX:SharedArchiveFile=" + archive;
      template = course;
    }
    return template;
  }

  public Path resolve(String relativePath) {
    return root.resolve(relativePath);
  }

  public CliOptions getOptions() {
    return new CliOptions(HOME, OPTIONS.buildDirectory(), root, Optional.empty());
  }

  /** Loads the course in this JVM. */
  public Course loadCourse() throws IOException {
    return Course.load(getOptions());
  }

  public ProcessBuilder buildLabCommand(String... arguments) {
    List<String> command =
        ChildJvm.buildCommand(
            cdsFlag,
            "-Xlog:disable",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
            LabProperty.HOME.toFlag(HOME),
            LabProperty.BUILD.toFlag(OPTIONS.buildDirectory()),
            LabProperty.COURSE.toFlag(root),
            "-cp",
            readCliClassPath(),
            Main.class.getName());
    Collections.addAll(command, arguments);
    return new ProcessBuilder(command).directory(root.toFile());
  }

  private static String readCliClassPath() {
    try {
      return new HarnessBuild(OPTIONS)
          .readCliClassPath().stream()
              .map(Path::toString)
              .collect(Collectors.joining(File.pathSeparator));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a command that takes the harness from {@code home}. */
  public ProcessBuilder buildLabCommandIn(Path home, String... arguments) {
    ProcessBuilder builder = buildLabCommand(arguments);
    Collections.replaceAll(
        builder.command(), LabProperty.HOME.toFlag(HOME), LabProperty.HOME.toFlag(home));
    return builder;
  }

  /** Returns each task's status as {@code status} prints it, or {@code stale}. */
  public Map<String, String> readCurrentStatuses() throws IOException, InterruptedException {
    return CommandResult.parseCurrentStatuses(
        runLab("status", "--json").assertSucceeded().stdout());
  }

  public CommandResult runLab(String... arguments) throws IOException, InterruptedException {
    return CommandResult.run(buildLabCommand(arguments));
  }

  /** Returns the student's file for one of the small course's classes. */
  public Path getSourceFile(String className) {
    return resolve(
        className.equals("RowCheck")
            ? "labs/02-rows/src/main/java/rows/RowCheck.java"
            : "labs/01-sums/src/main/java/sums/" + className + ".java");
  }

  /** Sets the body of the class's only method. Saves by rename, as many editors do. */
  public void writeMethodBody(String className, String body) throws IOException {
    String source =
        Files.readString(getSolutionFile(className))
            .replaceFirst("(?s)// BEGIN.*// END \\S+", Matcher.quoteReplacement(body));
    AtomicFiles.writeString(getSourceFile(className), source);
  }

  public void copySolutions(String... classNames) throws IOException {
    for (String className : classNames) {
      AtomicFiles.writeString(
          getSourceFile(className), blankMarkers(Files.readString(getSolutionFile(className))));
    }
  }

  /** Grading notes a solution's markers as copying. The line numbers stay the same. */
  static String blankMarkers(String solution) {
    return solution.replaceAll("// (BEGIN|END) .*", "");
  }

  public void replaceText(String relativePath, String target, String replacement)
      throws IOException {
    Path file = resolve(relativePath);
    assertThat(file).content().contains(target);
    Files.writeString(file, Files.readString(file).replace(target, replacement));
  }

  private Path getSolutionFile(String className) {
    return resolve("solutions").resolve(resolve("labs").relativize(getSourceFile(className)));
  }
}
