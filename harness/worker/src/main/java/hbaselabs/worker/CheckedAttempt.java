package hbaselabs.worker;

import hbaselabs.testkit.internal.config.GradingMode;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.testkit.internal.diagnostics.SourceLocator;
import hbaselabs.worker.allowlist.AllowlistReport;
import hbaselabs.worker.allowlist.Violation;
import hbaselabs.worker.isolation.GradingClassLoaders;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A compiled attempt, read into memory and checked before any of its code runs. */
final class CheckedAttempt {
  private static final int MAX_FAILURES_PER_TASK = 5;

  private final AttemptDirectory directory;
  private final Path sourceDirectory;
  private final Map<String, byte[]> answerClasses;
  private final Map<String, byte[]> testClasses;
  private final Map<String, byte[]> privateClasses;
  private final AllowlistReport report;

  CheckedAttempt(AttemptDirectory directory) throws IOException {
    this.directory = directory;
    sourceDirectory = directory.getSourceDirectory();
    answerClasses = ClassFiles.readAll(directory.getAnswerOutput());
    testClasses = ClassFiles.readAll(directory.getTestOutput());
    privateClasses = ClassFiles.readAll(directory.getPrivateTestOutput());
    Map<String, byte[]> allTestClasses = new HashMap<>(privateClasses);
    allTestClasses.putAll(testClasses);
    report =
        new AllowlistReport(
            answerClasses, allTestClasses, sourceDirectory, directory.getTestDirectory());
  }

  private static List<Path> listFiles(Path directory) throws IOException {
    if (!Files.isDirectory(directory)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(directory)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  /** Returns why a task with these test classes must not run; empty if it may. */
  List<Failure> findFailures(List<String> classNames) {
    return classNames.stream()
        .flatMap(name -> report.findViolations(name).stream())
        .distinct()
        .limit(MAX_FAILURES_PER_TASK)
        .map(this::createFailure)
        .toList();
  }

  private Failure createFailure(Violation violation) {
    return Failure.of(
            FailureKind.NEEDS_REVIEW,
            "The code uses %s, which is outside the grader's allowlist.".formatted(violation.api()))
        .withTestName("Checking the allowlist")
        .withSourceLocation(
            SourceLocator.formatPath(sourceDirectory.resolve(violation.file()))
                + ":"
                + violation.line());
  }

  /** Approves the classes and scripts that may run, and returns the tests' class loader. */
  URLClassLoader createClassLoader() throws IOException {
    Set<String> runnableNames = report.findRunnableAnswerClasses();
    Map<String, byte[]> runnableClasses = new HashMap<>(answerClasses);
    runnableClasses.keySet().retainAll(runnableNames);
    for (String name : answerClasses.keySet()) {
      if (!runnableNames.contains(name)) {
        // A child JVM reads this directory.
        Files.delete(ClassFiles.getFile(directory.getAnswerOutput(), name));
      }
    }
    // The code under test can read this directory too.
    FileUtils.cleanDirectory(directory.getPrivateTestOutput().toFile());
    URL answers = directory.getAnswerOutput().toUri().toURL();
    URL tests = directory.getTestOutput().toUri().toURL();
    URL privateTests = directory.getPrivateTestOutput().toUri().toURL();
    GradingMode.approveClasses(answers, runnableClasses);
    GradingMode.approveClasses(tests, testClasses);
    GradingMode.approveClasses(privateTests, privateClasses);
    approveScripts();
    return report.requiresSharedClassLoader()
        ? GradingClassLoaders.createSharedLoader(tests, privateTests, answers)
        : GradingClassLoaders.createSeparateLoaders(tests, privateTests, answers);
  }

  private void approveScripts() throws IOException {
    Set<Path> rejectedFiles =
        report.getScriptViolations().stream()
            .map(violation -> sourceDirectory.resolve(violation.file()))
            .collect(Collectors.toSet());
    for (Path file : listFiles(sourceDirectory)) {
      if (!rejectedFiles.contains(file) && !file.toString().endsWith(".java")) {
        GradingMode.approveScript(file, Files.readAllBytes(file));
      }
    }
  }
}
