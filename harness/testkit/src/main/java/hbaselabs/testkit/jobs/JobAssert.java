package hbaselabs.testkit.jobs;

import hbaselabs.testkit.DiagnosticAssert;
import hbaselabs.testkit.internal.cost.Measure;
import hbaselabs.testkit.internal.diagnostics.Mismatch.Metric;
import hbaselabs.testkit.internal.metering.TestContext;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Checks a job's tasks, shuffle and counters. Each check takes the likely cause of its failure. */
public final class JobAssert extends DiagnosticAssert<JobAssert, JobRun> {
  JobAssert(JobRun actual) {
    super(actual, JobAssert.class);
  }

  public JobAssert wasMapOnly() {
    TestContext.recordBudgetCheck(Measure.REDUCE_TASKS, actual.reduceTasks(), 0);
    return checkBudget(
        Metric.REDUCE_TASKS,
        actual.reduceTasks() == 0,
        "The job had a reduce step, and shuffled %,d records for nothing."
            .formatted(actual.recordsShuffled()),
        "A job has reducers even if you set no reducer class: Hadoop's own then copies each"
            + " record. Set the number of reduce tasks to 0.");
  }

  public JobAssert hadReducers(String cause) {
    return checkBudget(
        Metric.REDUCE_TASKS, actual.reduceTasks() > 0, "The job had no reduce step.", cause);
  }

  public JobAssert ranAtMostMapTasks(int budget, String cause) {
    TestContext.recordBudgetCheck(Measure.MAP_TASKS, actual.mapTasks(), budget);
    return checkBudget(
        Metric.MAP_TASKS,
        actual.mapTasks() <= budget,
        "The job ran %,d map tasks; the budget is %,d.".formatted(actual.mapTasks(), budget),
        cause);
  }

  public JobAssert shuffledAtMostRecords(long budget, String cause) {
    TestContext.recordBudgetCheck(Measure.RECORDS_SHUFFLED, actual.recordsShuffled(), budget);
    return checkBudget(
        Metric.SHUFFLED_RECORDS,
        actual.recordsShuffled() <= budget,
        "%,d records went from the mappers to the reducers; the budget is %,d."
            .formatted(actual.recordsShuffled(), budget),
        cause);
  }

  /**
   * The job has more than one key, and none of several reducers got over 90% of the records. Use it
   * on hundreds of keys. A map-only job passes.
   */
  public JobAssert spreadItsKeys() {
    long records = actual.recordsShuffled();
    checkBudget(
        Metric.KEY_DISTRIBUTION,
        records <= 1 || actual.keysReduced() > 1,
        "All %,d records had the same map key.".formatted(records),
        "One key means one call of reduce, on one machine, however many reducers there are."
            + " Use the row key as the map key.");
    List<Long> recordCounts = actual.recordsByReducer();
    return checkBudget(
        Metric.KEY_DISTRIBUTION,
        recordCounts.size() <= 1 || Collections.max(recordCounts) <= 0.9 * records,
        "The reducers got %s records: one did nearly all the work.".formatted(recordCounts),
        "The map key picks the reducer. Use a key with many values, such as the row key.");
  }

  /** The mappers received no columns but these, each written as {@code family:qualifier}. */
  public JobAssert readOnlyColumns(String... needed) {
    TestContext.findActive().ifPresent(TestContext::markBudgetChecked);
    var extra = new TreeSet<>(actual.columnsRead());
    Stream.of(needed).forEach(extra::remove);
    return checkBudget(
        Metric.CELLS_OR_BYTES_RETURNED,
        extra.isEmpty(),
        "The mappers also got %s, which the job does not need.".formatted(String.join(", ", extra)),
        "Every cell that a Scan asks for crosses the network. Name the columns in the Scan.");
  }

  public JobAssert counted(Enum<?> counter, long expected, String cause) {
    if (actual.counter(counter) != expected) {
      throw createFailure(
          "The counter %s is %,d, and should be %,d."
              .formatted(counter, actual.counter(counter), expected),
          cause);
    }
    return this;
  }

  private JobAssert checkBudget(Metric metric, boolean withinBudget, String message, String cause) {
    if (!withinBudget) {
      throw createBudgetFailure(message, cause, metric);
    }
    return this;
  }
}
