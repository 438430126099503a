package hbaselabs.worker;

import hbaselabs.testkit.internal.config.GradingMode;
import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.explanation.TestRecorder;
import hbaselabs.worker.protocol.CompileError;
import hbaselabs.worker.protocol.Event;
import hbaselabs.worker.protocol.Request;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Compiles one attempt, loads it in a new class loader and runs its tasks. */
final class AttemptExecutor {
  private final SourceCompiler answerCompiler;
  private final SourceCompiler testCompiler =
      new SourceCompiler(System.getProperty("java.class.path"));
  private final TestCompiler publicTestCompiler = new TestCompiler(testCompiler);
  private final Consumer<Event> events;
  private final TaskRunner taskRunner;
  private final Map<String, PreparedAttempt> preparedByLabId = new HashMap<>();

  /** An attempt that is ready to run. {@code checked} is null unless the allowlist applies. */
  private record PreparedAttempt(
      AttemptDirectory directory,
      Event.Compiled compilation,
      PrivateClasses privateClasses,
      @Nullable CheckedAttempt checked,
      URLClassLoader loader) {
    /** Returns what the allowlist rejects in the task whose public class is {@code testClass}. */
    List<Failure> findViolations(String testClass) {
      List<String> classNames = new ArrayList<>(privateClasses.getClassNames(testClass));
      classNames.addFirst(testClass);
      return checked != null ? checked.findFailures(classNames) : List.of();
    }
  }

  AttemptExecutor(String answerClassPath, Consumer<Event> events) {
    this.answerCompiler = testCompiler.withClassPath(answerClassPath);
    this.events = events;
    this.taskRunner = new TaskRunner(events);
  }

  void prepareAttempts(List<Request.RunAttempt> attempts, Path parentDirectory) throws IOException {
    for (Request.RunAttempt attempt : attempts) {
      preparedByLabId.put(attempt.labId(), prepare(attempt, parentDirectory));
    }
  }

  void explain(Request.RunAttempt attempt, Path parentDirectory) throws IOException {
    TestRecorder.setExplaining(true);
    try {
      execute(attempt, parentDirectory, TaskInspector.EXPLAINER);
    } finally {
      TestRecorder.setExplaining(false);
    }
  }

  void execute(Request.RunAttempt attempt, Path parentDirectory, TaskInspector inspector)
      throws IOException {
    PreparedAttempt prepared = preparedByLabId.remove(attempt.labId());
    if (prepared == null) {
      prepared = prepare(attempt, parentDirectory);
    }
    try (var directory = prepared.directory();
        var loader = prepared.loader()) {
      TestkitOptions.setAttempt(
          new TestkitOptions.Attempt(
              attempt.labId(),
              directory.getSourceDirectory(),
              directory.getSourceRoot(),
              Path.of(attempt.toolsDirectory()),
              attempt.seed()));
      events.accept(prepared.compilation());
      PrivateClasses privateClasses = prepared.privateClasses();
      for (String testClass : prepared.compilation().runnableClasses()) {
        List<Failure> violations = prepared.findViolations(testClass);
        if (!violations.isEmpty()) {
          reportNotRun(testClass, violations);
        } else if (attempt.extent() == Request.Extent.CHECK_ALLOWLIST) {
          reportNotRun(testClass, privateClasses.findCompileFailure(testClass).stream().toList());
        } else if (!taskRunner.run(
            loader,
            testClass,
            privateClasses,
            attempt.extent() == Request.Extent.UNTIL_FIRST_FAILURE,
            directory,
            inspector)) {
          return;
        }
      }
    }
  }

  private PreparedAttempt prepare(Request.RunAttempt attempt, Path parentDirectory)
      throws IOException {
    var directory = new AttemptDirectory(parentDirectory, attempt);
    Event.Compiled compilation = compile(attempt, directory);
    var privateClasses =
        PrivateClasses.compile(
            attempt.privateTests(), compilation.runnableClasses(), directory, testCompiler);
    CheckedAttempt checked =
        GradingMode.isEnabled() || attempt.extent() == Request.Extent.CHECK_ALLOWLIST
            ? new CheckedAttempt(directory)
            : null;
    // The tests come first, so that a student's class cannot shadow one of them.
    URL[] classPath = {
      directory.getTestOutput().toUri().toURL(),
      directory.getPrivateTestOutput().toUri().toURL(),
      directory.getAnswerOutput().toUri().toURL()
    };
    URLClassLoader loader =
        checked != null && GradingMode.isEnabled()
            ? checked.createClassLoader()
            : new URLClassLoader(classPath, AttemptExecutor.class.getClassLoader());
    return new PreparedAttempt(directory, compilation, privateClasses, checked, loader);
  }

  private void reportNotRun(String testClass, List<Failure> failures) {
    events.accept(Event.TaskFinished.ofFailures(testClass, failures, /* restartRequired= */ false));
  }

  private Event.Compiled compile(Request.RunAttempt attempt, AttemptDirectory directory)
      throws IOException {
    List<CompileError> errors = new ArrayList<>();
    var oldApis = new OldApiCollector(directory);
    answerCompiler
        .withTaskInitializer(oldApis::attachTo)
        .compileExcludingErrors(directory.listAnswerSources(), directory.getAnswerOutput(), errors);
    List<String> runnableClasses = publicTestCompiler.compileTests(attempt, directory, errors);
    return new Event.Compiled(
        errors.stream().map(directory::restorePaths).toList(), runnableClasses, oldApis.getUses());
  }
}
