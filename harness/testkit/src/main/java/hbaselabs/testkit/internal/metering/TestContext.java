package hbaselabs.testkit.internal.metering;

import hbaselabs.testkit.internal.cost.BudgetCheck;
import hbaselabs.testkit.internal.cost.Measure;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.testkit.internal.diagnostics.TestFailure;
import hbaselabs.testkit.internal.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.hbase.TableName;
import org.jspecify.annotations.Nullable;

/**
 * The state of the running test. HBase creates its clients by reflection and on any thread, so they
 * find it here. At most one context is active in a JVM.
 */
public final class TestContext implements AutoCloseable {
  private static final int MAX_FATAL_ERRORS = 100;
  private static final AtomicReference<@Nullable TestContext> ACTIVE = new AtomicReference<>();

  private final @Nullable AccessPolicy accessPolicy;
  private final RpcMeter meter = new RpcMeter();
  private final StorageMeter storageMeter = new StorageMeter(meter.getTrace());
  private final BatchFanOut batchFanOut = new BatchFanOut();
  private final FaultInjector faultInjector = new FaultInjector();
  private final ResourceTracker resourceTracker = new ResourceTracker();
  private final BlockingQueue<Throwable> fatalErrors = new ArrayBlockingQueue<>(MAX_FATAL_ERRORS);

  private final Set<TableName> readOnlyTables = new CopyOnWriteArraySet<>();
  private final Set<TableName> inspectedTables = new CopyOnWriteArraySet<>();
  private volatile boolean unmetered;
  private volatile boolean localRunnerRequired;
  private volatile boolean budgetChecked;
  private final AtomicInteger bypassedRequestCount = new AtomicInteger();
  private volatile boolean hasExternalClients;
  private volatile int combinerPassCount = 1;

  private TestContext(@Nullable AccessPolicy accessPolicy) {
    this.accessPolicy = accessPolicy;
  }

  /**
   * Meters and restricts every client that is created until {@link #close}.
   *
   * @throws IllegalStateException if another context is active
   */
  public static TestContext activate(AccessPolicy accessPolicy) {
    return setActive(new TestContext(accessPolicy));
  }

  /** Meters a learner's own program, which has no sandbox and so no {@link #getAccessPolicy}. */
  public static TestContext activateUnrestricted() {
    return setActive(new TestContext(null));
  }

  private static TestContext setActive(TestContext context) {
    if (!ACTIVE.compareAndSet(null, context)) {
      throw new IllegalStateException(
          "Another Sandbox is open in this JVM. Close it before you open the next one.");
    }
    return context;
  }

  public static Optional<TestContext> findActive() {
    return Optional.ofNullable(ACTIVE.get());
  }

  /**
   * Returns an error to throw, which fails the running test even if the code under test catches it.
   */
  public static AssertionError reportFailure(String message, @Nullable String diagnosis) {
    var error =
        TestFailure.ofAssertion(
            Failure.of(FailureKind.WRONG_ANSWER, message).withDiagnosis(diagnosis));
    findActive().ifPresent(context -> context.fatalErrors.offer(error));
    return error;
  }

  /** Removes and returns the errors from {@link #reportFailure}. */
  public List<Throwable> drainFatalErrors() {
    List<Throwable> errors = new ArrayList<>();
    fatalErrors.drainTo(errors);
    return errors;
  }

  /** Records that HBase calls were made in other JVMs, where they are not counted. */
  public void markUnmetered() {
    unmetered = true;
  }

  public boolean isUnmetered() {
    return unmetered;
  }

  /** Has this test's jobs run on the local runner, even where YARN is configured. */
  public void requireLocalRunner() {
    localRunnerRequired = true;
  }

  public boolean isLocalRunnerRequired() {
    return localRunnerRequired;
  }

  /** Returns whether the running test has submitted a job to YARN. */
  public static boolean hasYarnJob() {
    return findActive().filter(TestContext::isUnmetered).isPresent();
  }

  /** Records that the test uses a table outside its namespace, which other tests share. */
  public void addReadOnlyTable(TableName table) {
    readOnlyTables.add(table);
  }

  public List<TableName> getReadOnlyTables() {
    return List.copyOf(readOnlyTables);
  }

  /** Returns whether {@code table} is in the sandbox, or is one of its read-only fixtures. */
  public boolean usesTable(TableName table) {
    return readOnlyTables.contains(table)
        || (accessPolicy != null
            && table.getNameAsString().startsWith(accessPolicy.getSandboxName()));
  }

  /** Records that the test is about the MemStores and files of {@code table}. */
  public void addInspectedTable(TableName table) {
    inspectedTables.add(table);
  }

  public List<TableName> getInspectedTables() {
    return List.copyOf(inspectedTables);
  }

  /**
   * Adds an assertion that {@code actual} is at most {@code budget} to the running test's trace.
   */
  public static void recordBudgetCheck(Measure measure, long actual, long budget) {
    findActive()
        .ifPresent(
            context -> context.getTrace().addBudgetCheck(new BudgetCheck(measure, actual, budget)));
  }

  /** Records that the test relied on the counts. */
  public void markBudgetChecked() {
    budgetChecked = true;
  }

  /** Whether the test checked a budget against counts that are incomplete. */
  public boolean hasUnverifiedBudget() {
    return unmetered && budgetChecked;
  }

  /**
   * Records that the test starts a JVM whose HBase calls the servers see, and the meter does not.
   */
  public void allowExternalClients() {
    hasExternalClients = true;
  }

  /** Sets how often the local runner applies a job's combiner to each record: 0, 1 or 2. */
  public void setCombinerPassCount(int count) {
    combinerPassCount = count;
  }

  public int getCombinerPassCount() {
    return combinerPassCount;
  }

  /** Records that the test received a failure other than as the exception that ends it. */
  public static void markFailureReported() {
    findActive().ifPresent(context -> context.faultInjector.markFailureReported());
  }

  void recordBypassedRequest() {
    bypassedRequestCount.incrementAndGet();
  }

  /** Returns a failure if the test read its cost, and the servers saw requests that it omits. */
  public Optional<Failure> findMeterBypass() {
    int requestCount = bypassedRequestCount.get();
    if (requestCount == 0 || unmetered || hasExternalClients || !meter.hasBeenRead()) {
      return Optional.empty();
    }
    return Optional.of(
        Failure.of(
                FailureKind.NEEDS_REVIEW,
                "The cost is unknown: the region server received RPCs that bypassed the meter (%d)."
                    .formatted(requestCount))
            .withDiagnosis(
                "Check: does the code use the Connection or the Configuration that it was given, with hbase.rpc.client.impl unchanged?"));
  }

  public AccessPolicy getAccessPolicy() {
    return Objects.requireNonNull(accessPolicy);
  }

  boolean isRestricted() {
    return accessPolicy != null;
  }

  public RpcMeter getMeter() {
    return meter;
  }

  StorageMeter getStorageMeter() {
    return storageMeter;
  }

  public Trace getTrace() {
    return meter.getTrace();
  }

  public BatchFanOut getBatchFanOut() {
    return batchFanOut;
  }

  public FaultInjector getFaultInjector() {
    return faultInjector;
  }

  public ResourceTracker getResourceTracker() {
    return resourceTracker;
  }

  /** Closes the resources that are still open, then deactivates this context. */
  @Override
  public void close() {
    try {
      // Closing a FileSystem deletes its deleteOnExit paths, which the policy must still check.
      resourceTracker.closeAll();
    } finally {
      ACTIVE.compareAndSet(this, null);
    }
  }
}
