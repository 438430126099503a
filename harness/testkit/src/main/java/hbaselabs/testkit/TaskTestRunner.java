package hbaselabs.testkit;

import hbaselabs.testkit.internal.bytecode.AnswerCode;
import hbaselabs.testkit.internal.cluster.ClusterLog;
import hbaselabs.testkit.internal.cluster.SharedCluster;
import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.diagnostics.ErrorCollector;
import hbaselabs.testkit.internal.diagnostics.ExceptionRule;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureAnalyzer;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.testkit.internal.diagnostics.JvmState;
import hbaselabs.testkit.internal.diagnostics.Mismatch;
import hbaselabs.testkit.internal.diagnostics.OutputLimit;
import hbaselabs.testkit.internal.diagnostics.SourceLocator;
import hbaselabs.testkit.internal.diagnostics.TestFailure;
import hbaselabs.testkit.internal.diagnostics.TestTimeout;
import hbaselabs.testkit.internal.explanation.TestRecorder;
import hbaselabs.testkit.internal.metering.TestContext;
import hbaselabs.testkit.internal.rules.Catalogue;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.log4j.Logger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExecutableInvoker;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.function.Executable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.opentest4j.TestAbortedException;

/** Runs one test of a {@link Task}, and converts whatever goes wrong into a typed failure. */
final class TaskTestRunner {
  private final ExtensionContext context;
  private final Duration timeout;
  private final TestRecorder recorder;
  private @Nullable AnswerCode code;
  private String output = "";

  TaskTestRunner(ExtensionContext context, Duration timeout) {
    this.context = context;
    this.timeout = timeout;
    recorder = TestRecorder.start(context.getUniqueId(), context.getDisplayName());
  }

  void run(Executable test) throws IOException, InterruptedException {
    Throwable error = execute(test).orElse(null);
    if (error == null && TestContext.hasYarnJob()) {
      // Budgets and production rules need the job's tasks in this JVM.
      var _ = SandboxExtension.replaceSandbox(context);
      error = repeatTest().orElse(null);
    }
    if (error != null) {
      throw convertError(error);
    }
    if (SandboxExtension.findSandbox(context).isPresent()) {
      new ProductionRuleChecker(context, this)
          .check(TestContext.findActive().orElseThrow().getTrace());
    }
  }

  /** Runs the test again on a new instance, and returns its error. */
  Optional<Throwable> repeatTest() throws InterruptedException {
    Class<?> testClass = context.getRequiredTestClass();
    Object instance = ReflectionSupport.newInstance(testClass);
    ExecutableInvoker invoker = context.getExecutableInvoker();
    return execute(() -> {
      AnnotationSupport.findAnnotatedMethods(
              testClass, BeforeEach.class, HierarchyTraversalMode.TOP_DOWN)
          .forEach(method -> invoker.invoke(method, instance));
      invoker.invoke(context.getRequiredTestMethod(), instance);
    });
  }

  AnswerCode getCode() {
    if (code == null) {
      code =
          new AnswerCode(context.getRequiredTestClass(), context.getRequiredTestMethod().getName());
    }
    return code;
  }

  /** Returns the error that explains the result; empty if the test passed. */
  private Optional<Throwable> execute(Executable test) throws InterruptedException {
    List<Logger> loggers = new ArrayList<>(ClusterLog.detachLoggers());
    loggers.add(Logger.getRootLogger());
    try (var collector = new ErrorCollector(loggers);
        var outputLimit = new OutputLimit()) {
      Throwable thrown =
          runAndRestoreState(
              () -> {
                TestContext.findActive()
                    .ifPresent(active -> active.getMeter().setTestThread(Thread.currentThread()));
                test.execute();
              },
              timeout);
      output = outputLimit.getText();
      recorder.recordRun(output, outputLimit.isTruncated());
      List<Throwable> fatalErrors = new ArrayList<>(collector.getNotDoneErrors());
      TestContext.findActive().ifPresent(active -> fatalErrors.addAll(active.drainFatalErrors()));
      outputLimit.getError().ifPresent(fatalErrors::add);
      // A coprocessor can abort its server, and its logged exception is then the verdict.
      if (thrown != null
          && fatalErrors.isEmpty()
          && collector.getLoggedErrors().isEmpty()
          && SandboxExtension.findSandbox(context).isPresent()) {
        SharedCluster.get().checkHealth();
      }
      if (thrown instanceof TestFailure failure
          && failure.getFailure().kind() == FailureKind.TIMEOUT) {
        throw TaskExtension.recordTimeout(context, diagnoseTimeout(failure.getFailure()));
      }
      if (thrown == null) {
        thrown =
            TestContext.findActive()
                .flatMap(TestContext::findMeterBypass)
                .map(TestFailure::of)
                .orElse(null);
      }
      Throwable error =
          FailureAnalyzer.selectError(thrown, fatalErrors, collector.getLoggedErrors())
              .orElse(null);
      if (error instanceof TestAbortedException aborted
          && SourceLocator.findLocation(aborted).isEmpty()) {
        throw aborted;
      }
      return Optional.ofNullable(error);
    }
  }

  private static @Nullable Throwable runAndRestoreState(Executable test, Duration timeout)
      throws InterruptedException {
    Optional<Future.State> startupState = SharedCluster.getStartupState();
    var jvmState = new JvmState();
    try {
      return TestTimeout.run(test, timeout, TestContext::hasYarnJob);
    } finally {
      // A cluster that starts during the test sets system properties that must stay.
      if (startupState.equals(SharedCluster.getStartupState())
          && startupState.orElse(null) != Future.State.RUNNING) {
        jvmState.restore();
      }
    }
  }

  /** Classifies an error of the last execution, and adds its diagnosis. */
  TestFailure convertError(Throwable error) {
    Failure failure = diagnose(error);
    boolean dependsOnData =
        failure.kind() == FailureKind.WRONG_ANSWER || failure.kind() == FailureKind.OVER_BUDGET;
    var converted =
        TestFailure.of(
            dependsOnData && SandboxExtension.hasGeneratedData(context)
                ? failure.withSeed(TestkitOptions.get().attempt().seed())
                : failure);
    // An IDE shows the stack trace, in which only the test and the code under test matter.
    converted.setStackTrace(
        Stream.of(error.getStackTrace())
            .filter(frame ->
                frame.getClassName().startsWith(context.getRequiredTestClass().getName())
                    || SourceLocator.isCodeUnderTest(frame))
            .limit(10)
            .toArray(StackTraceElement[]::new));
    return converted;
  }

  private Failure diagnose(Throwable error) {
    Failure failure = FailureAnalyzer.analyze(error, readExceptionRules());
    Optional<Mismatch> mismatch =
        error instanceof TestFailure known
            ? known.getMismatch()
            : Optional.of(new Mismatch.Unknown());
    if (mismatch.isEmpty()
        || !(failure.kind() == FailureKind.WRONG_ANSWER
            || failure.kind() == FailureKind.OVER_BUDGET)) {
      return failure;
    }
    Stream<String> errors =
        error instanceof AssertionError
            ? TestContext.findActive().stream()
                .flatMap(active -> active.getTrace().findLastScript().stream())
                .flatMap(script -> Stream.ofNullable(script.error()))
            : ExceptionUtils.getThrowableList(error).stream().map(Throwable::toString);
    return applyRules(failure, mismatch.get(), errors.collect(Collectors.joining("\n")));
  }

  /** The client retries for minutes when, for example, a filter throws in the server. */
  private Failure diagnoseTimeout(Failure failure) {
    String serverError =
        TestContext.findActive()
            .flatMap(active -> active.getMeter().getLastServerError())
            .orElse("");
    return applyRules(
        serverError.isEmpty()
            ? failure
            : failure.withDiagnosis(
                Objects.requireNonNullElse(failure.diagnosis(), "")
                    + "\nOr the client kept retrying. The server's last response was: "
                    + serverError),
        new Mismatch.Unknown(),
        serverError);
  }

  private Failure applyRules(Failure failure, Mismatch mismatch, String errorText) {
    return Catalogue.diagnose(failure, mismatch, errorText, getCode(), output);
  }

  private List<ExceptionRule> readExceptionRules() {
    return Stream.of(context.getRequiredTestMethod(), context.getRequiredTestClass())
        .flatMap(element ->
            AnnotationSupport.findRepeatableAnnotations(element, IfThrown.class).stream())
        .map(rule ->
            new ExceptionRule(
                error ->
                    rule.type().isInstance(error)
                        && String.valueOf(error.getMessage()).contains(rule.containing()),
                rule.say()))
        .toList();
  }
}
