package hbaselabs.testkit;

import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureAnalyzer;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.testkit.internal.diagnostics.Mismatch;
import hbaselabs.testkit.internal.diagnostics.Mismatch.Metric;
import hbaselabs.testkit.internal.diagnostics.SourceLocator;
import hbaselabs.testkit.internal.diagnostics.TestFailure;
import hbaselabs.testkit.internal.metering.FaultInjector;
import hbaselabs.testkit.internal.metering.OutputFault;
import hbaselabs.testkit.internal.metering.TestContext;
import hbaselabs.testkit.internal.rules.HiddenErrorRules;
import hbaselabs.testkit.internal.rules.LoadRules;
import hbaselabs.testkit.internal.rules.TaskStateRules;
import hbaselabs.testkit.internal.trace.Trace;
import hbaselabs.testkit.internal.trace.TracedJob;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.AnnotationSupport;

/** Checks the {@link ProductionRules} of a test whose own assertions have passed. */
final class ProductionRuleChecker {
  /** Bounds the time of a test whose code has calls on many lines. */
  private static final int MAX_FAULT_TARGETS = 8;

  private final ExtensionContext context;
  private final TaskTestRunner runner;
  private final Set<ProductionRule> rules = EnumSet.noneOf(ProductionRule.class);

  ProductionRuleChecker(ExtensionContext context, TaskTestRunner runner) {
    this.context = context;
    this.runner = runner;
    AnnotationSupport.findAnnotation(context.getRequiredTestMethod(), ProductionRules.class)
        .or(() ->
            AnnotationSupport.findAnnotation(context.getRequiredTestClass(), ProductionRules.class))
        .ifPresent(annotation -> {
          rules.addAll(EnumSet.allOf(ProductionRule.class));
          List.of(annotation.except()).forEach(rules::remove);
        });
  }

  /** Throws a {@link TestFailure} for the first rule that the code in {@code trace} breaks. */
  void check(Trace trace) throws IOException, InterruptedException {
    if (rules.contains(ProductionRule.WRITE_AHEAD_LOG) && LoadRules.skipsWal(trace)) {
      throw diagnose(
          "The result is right, but a server's crash would lose acknowledged writes.", Metric.WAL);
    }
    if (rules.contains(ProductionRule.NO_FORCED_FLUSH)
        && trace.getCalls().stream().anyMatch(LoadRules::isFlushOrCompaction)) {
      throw diagnose(
          "The result is right, but your code made the servers write HFiles.", Metric.FLUSHES);
    }
    if (rules.contains(ProductionRule.JOB_SKIPS_BLOCK_CACHE)
        && trace.getJobs().stream().anyMatch(LoadRules::fillsBlockCache)) {
      throw diagnose("The job's Scan fills the block cache.", Metric.BLOCK_CACHE);
    }
    boolean ranJob = !trace.getJobs().isEmpty();
    if (rules.contains(ProductionRule.TASKS_SHARE_NO_STATE)
        && ranJob
        && TaskStateRules.sharesFieldBetweenTasks(runner.getCode(), trace)) {
      throw runner.convertError(
          new AssertionError(
              "The result is right only because the test runs all tasks in one JVM."));
    }
    if (rules.contains(ProductionRule.TASKS_LEAVE_FILE_SYSTEM_OPEN)
        && ranJob
        && TaskStateRules.closesCachedFileSystem(runner.getCode(), trace)) {
      throw runner.convertError(
          new AssertionError("The result is right, but a task closes a shared FileSystem."));
    }
    if (rules.contains(ProductionRule.COMBINER_IS_OPTIONAL)
        && trace.getJobs().stream().anyMatch(TracedJob::hasOwnCombiner)) {
      repeatWithCombinerPasses(0, "never");
      repeatWithCombinerPasses(2, "twice");
    }
    if (rules.contains(ProductionRule.FAILURES_REACH_CALLER)) {
      for (FaultInjector.Target target : findFaultTargets(trace)) {
        repeatWithFault(target);
      }
      if (ranJob && TaskStateRules.canHideWriteFailure(runner.getCode())) {
        repeatWithOutputFault(OutputFault.Phase.MAP);
        if (trace.getJobs().stream().anyMatch(job -> !job.recordsByReducer().isEmpty())) {
          repeatWithOutputFault(OutputFault.Phase.REDUCE);
        }
      }
    }
  }

  private TestFailure diagnose(String message, Metric metric) {
    return runner.convertError(
        TestFailure.ofMismatch(
            Failure.of(FailureKind.OVER_BUDGET, message), new Mismatch.OverBudget(metric)));
  }

  /** Code with no way to handle an exception passes it on, so most answers need no further run. */
  private List<FaultInjector.Target> findFaultTargets(Trace trace) {
    List<FaultInjector.Target> targets =
        trace.getCalls().stream()
            .flatMap(call -> FaultInjector.findTarget(call).stream())
            .distinct()
            .limit(MAX_FAULT_TARGETS)
            .toList();
    return targets.isEmpty() || HiddenErrorRules.canHideFailure(runner.getCode())
        ? targets
        : List.of();
  }

  private void repeatWithFault(FaultInjector.Target target)
      throws IOException, InterruptedException {
    TestContext test = SandboxExtension.replaceSandbox(context);
    test.getFaultInjector().setTarget(target);
    Throwable error = runner.repeatTest().orElse(null);
    if (error != null && test.getFaultInjector().hasUnreportedFault() && !isPropagated(error)) {
      throwUnlessOverBudget(
          convertToWrongResult(error),
          "The test made the call at %s fail, and your code threw no exception for it."
              .formatted(FilenameUtils.getName(target.site().sourceLocation())));
    }
  }

  /** After a hidden failure, a later exception is only a symptom, which no rule should explain. */
  private static Throwable convertToWrongResult(Throwable error) {
    Failure failure = FailureAnalyzer.analyze(error, List.of());
    return error instanceof AssertionError || failure.kind() != FailureKind.WRONG_ANSWER
        ? error
        : new AssertionError(failure.message());
  }

  private void repeatWithOutputFault(OutputFault.Phase phase)
      throws IOException, InterruptedException {
    TestContext test = SandboxExtension.replaceSandbox(context);
    OutputFault.enableIn(
        SandboxExtension.findSandbox(context).orElseThrow().configuration(), phase);
    Throwable error = runner.repeatTest().orElse(null);
    if (error != null && test.getTrace().getJobs().stream().anyMatch(OutputFault::wasCaught)) {
      throwUnlessOverBudget(
          error, "The test made some calls of context.write fail, and the job still succeeded.");
    }
  }

  /** A NullPointerException is what follows from a hidden failure, and does not report it. */
  private static boolean isPropagated(Throwable error) {
    return FaultInjector.isCausedByFault(error)
        || (!(error instanceof AssertionError || error instanceof NullPointerException)
            && SourceLocator.findLocation(error).isPresent());
  }

  private void repeatWithCombinerPasses(int passCount, String frequency)
      throws IOException, InterruptedException {
    SandboxExtension.replaceSandbox(context).setCombinerPassCount(passCount);
    Throwable error = runner.repeatTest().orElse(null);
    if (error != null) {
      throwUnlessOverBudget(
          error,
          "The result is right if the combiner runs once. Then the test applied it %s."
              .formatted(frequency));
    }
  }

  /** The budgets are for a run in which nothing is varied. */
  private void throwUnlessOverBudget(Throwable error, String introduction) {
    Failure failure = runner.convertError(error).getFailure();
    if (failure.kind() != FailureKind.OVER_BUDGET) {
      throw TestFailure.of(
          failure.kind().isVerdict()
              ? failure.withMessage(introduction + "\n" + failure.message())
              : failure);
    }
  }
}
