package hbaselabs.worker;

import hbaselabs.testkit.internal.config.GradingMode;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.testkit.internal.explanation.TestRun;
import hbaselabs.testkit.internal.reporting.TaskListener;
import hbaselabs.testkit.internal.reporting.TaskResult;
import hbaselabs.worker.isolation.ClassDefinitionGuard;
import hbaselabs.worker.protocol.Event;
import hbaselabs.worker.protocol.PrivateTestSources;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.CancellationToken;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs one task's public test class and then its private ones with JUnit, and reports one result.
 */
final class TaskRunner {
  private static final double MAX_LIVE_HEAP_FRACTION = 0.5;

  private final Launcher launcher =
      LauncherFactory.create(
          LauncherConfig.builder().enableTestExecutionListenerAutoRegistration(false).build());

  private final Consumer<Event> events;

  TaskRunner(Consumer<Event> events) {
    this.events = events;
    // The testkit captures each test's output. The process's own is for the JVM's fatal errors.
    var discarded = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
    System.setOut(discarded);
    System.setErr(discarded);
  }

  /** Returns whether this JVM can run another task. */
  boolean run(
      ClassLoader attemptLoader,
      String testClass,
      PrivateClasses privateClasses,
      boolean stopAtFirstFailure,
      AttemptDirectory directory,
      TaskInspector inspector)
      throws IOException {
    TaskResult result =
        runClass(
            attemptLoader, testClass, new Listener(testClass, stopAtFirstFailure, name -> name));
    Optional<Failure> compileFailure = privateClasses.findCompileFailure(testClass);
    if (compileFailure.isPresent()) {
      result = appendResults(result, 0, List.of(compileFailure.get()), List.of());
    } else {
      for (String privateClass : privateClasses.getClassNames(testClass)) {
        if (!result.isPassed() && (stopAtFirstFailure || !canRunMoreTests(result))) {
          break;
        }
        var listener = new Listener(testClass, stopAtFirstFailure, TaskRunner::formatPrivateName);
        TaskResult next = runClass(attemptLoader, privateClass, listener);
        result = appendResults(result, next.testCount(), renameFailures(next), next.runs());
      }
    }
    return reportResult(testClass, result, directory, inspector);
  }

  private static boolean canRunMoreTests(TaskResult result) {
    return result.findFailure(FailureKind.TIMEOUT).isEmpty()
        && result.findFailure(FailureKind.INFRASTRUCTURE_ERROR).isEmpty();
  }

  private static String formatPrivateName(String testName) {
    return PrivateTestSources.TEST_NAME_PREFIX + " (" + testName + ")";
  }

  private static List<Failure> renameFailures(TaskResult privateResult) {
    return privateResult.failures().stream()
        .map(failure -> failure.withTestName(formatPrivateName(failure.testName())))
        .toList();
  }

  private static TaskResult appendResults(
      TaskResult result, int testCount, List<Failure> failures, List<TestRun> runs) {
    return new TaskResult(
        result.id(),
        result.title(),
        result.testCount() + testCount,
        Stream.concat(result.failures().stream(), failures.stream()).toList(),
        Stream.concat(result.runs().stream(), runs.stream()).toList());
  }

  private TaskResult runClass(ClassLoader attemptLoader, String className, Listener listener) {
    Thread.currentThread().setContextClassLoader(attemptLoader);
    try {
      launcher.execute(
          LauncherDiscoveryRequestBuilder.request()
              .selectors(DiscoverySelectors.selectClass(attemptLoader, className))
              // The code under test can set JUnit's system properties.
              .enableImplicitConfigurationParameters(!GradingMode.isEnabled())
              .forExecution()
              .cancellationToken(listener.cancellation)
              .listeners(listener)
              .build());
    } finally {
      Thread.currentThread().setContextClassLoader(TaskRunner.class.getClassLoader());
    }
    if (listener.result == null) {
      throw new IllegalStateException(className + " has no tests");
    }
    return listener.result;
  }

  private boolean reportResult(
      String testClass, TaskResult result, AttemptDirectory directory, TaskInspector inspector)
      throws IOException {
    Optional<String> rejectedClass = ClassDefinitionGuard.drainRejectedClass();
    if (rejectedClass.isPresent()) {
      Failure failure =
          Failure.of(
              FailureKind.NEEDS_REVIEW,
              "The code tried to load the class %s from a file that the grader did not compile."
                  .formatted(rejectedClass.get()));
      // A server may have aborted on that class.
      events.accept(
          Event.TaskFinished.ofFailures(testClass, List.of(failure), /* restartRequired= */ true));
      return false;
    }
    Optional<Failure> infrastructureError = result.findFailure(FailureKind.INFRASTRUCTURE_ERROR);
    if (infrastructureError.isPresent()) {
      events.accept(new Event.InfrastructureError(infrastructureError.get().describe()));
      return false;
    }
    inspector.inspect(testClass, result).ifPresent(events);
    boolean restartRequired =
        result.findFailure(FailureKind.TIMEOUT).isPresent() || isHeapNearlyFull();
    events.accept(
        new Event.TaskFinished(
            testClass,
            result.testCount(),
            result.failures().stream().map(directory::restorePaths).toList(),
            restartRequired,
            result.getFailureOutput(),
            result.findCost().orElse(null)));
    return !restartRequired;
  }

  /**
   * Earlier tasks can leave objects in static fields and in the servers, and a later task would be
   * blamed. Only the old generation's pool supports a usage threshold.
   */
  private static boolean isHeapNearlyFull() {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
        .flatMap(pool -> Stream.ofNullable(pool.getCollectionUsage()))
        .anyMatch(
            usage -> usage.getUsed() > MAX_LIVE_HEAP_FRACTION * Runtime.getRuntime().maxMemory());
  }

  private final class Listener extends TaskListener {
    private final CancellationToken cancellation = CancellationToken.create();
    private final String testClass;
    private final boolean stopAtFirstFailure;
    private final UnaryOperator<String> nameFormatter;
    private @Nullable TaskResult result;

    /** {@code testClass} is the task's public class, which identifies it in events. */
    Listener(String testClass, boolean stopAtFirstFailure, UnaryOperator<String> nameFormatter) {
      this.nameFormatter = nameFormatter;
      this.testClass = testClass;
      this.stopAtFirstFailure = stopAtFirstFailure;
    }

    @Override
    public void executionStarted(TestIdentifier node) {
      super.executionStarted(node);
      if (node.isTest()) {
        events.accept(new Event.TestStarted(testClass, nameFormatter.apply(node.getDisplayName())));
      }
    }

    /** A test that is cancelled after the first failure is not itself a failure. */
    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
      if (!cancellation.isCancellationRequested()) {
        super.executionSkipped(node, reason);
      }
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult executionResult) {
      super.executionFinished(node, executionResult);
      if (stopAtFirstFailure && executionResult.getStatus() == TestExecutionResult.Status.FAILED) {
        cancellation.cancel();
      }
    }

    @Override
    protected void onTaskFinished(TaskResult taskResult) {
      result = taskResult;
    }
  }
}
