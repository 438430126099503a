package hbaselabs.testkit.internal.explanation;

import hbaselabs.testkit.internal.cost.BudgetCheck;
import hbaselabs.testkit.internal.cost.CostSummary;
import hbaselabs.testkit.internal.cost.Measure;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the code under test did in one test. Each record bounds its own size and removes control
 * characters, in the worker and again when the supervisor parses it. The names of the nested
 * records' components are keys in JSON output.
 *
 * <p>A test that resets its cost has several measurements. One of them is selected: the last if the
 * test failed, and otherwise the most expensive.
 *
 * @param variation how the run differed from the ordinary one, if it was a repetition that failed
 * @param cost the sum over the whole test
 * @param selectedIndex the selected measurement's {@link Measurement#index}
 * @param calls those of the selected measurement, as are {@code tables} and {@code jobs}
 * @param otherCalls those of the other measurements
 * @param omittedCallCount the calls in neither list, which the sums still include
 */
public record TestExplanation(
    String name,
    @Nullable String variation,
    CostSummary cost,
    List<Measurement> measurements,
    int selectedIndex,
    List<CallGroup> calls,
    List<CallGroup> otherCalls,
    long omittedCallCount,
    List<TableUsage> tables,
    List<TableLayout> storage,
    List<JobFlow> jobs,
    List<ScriptRun> scripts) {
  static final int MAX_CALL_GROUPS = 16;
  static final int MAX_REGIONS = 32;

  public TestExplanation {
    name = Bounds.limitName(name);
    variation = Bounds.limitNullable(variation);
    Objects.requireNonNull(cost);
    measurements = Bounds.limitSize(measurements, 50);
    calls = Bounds.limitSize(calls, MAX_CALL_GROUPS);
    otherCalls = Bounds.limitSize(otherCalls, MAX_CALL_GROUPS);
    tables = Bounds.limitSize(tables, 8);
    storage = Bounds.limitSize(storage, 3);
    jobs = Bounds.limitSize(jobs, 8);
    scripts = Bounds.limitSize(scripts, 4);
  }

  public Optional<Measurement> findMeasurement(int index) {
    return measurements.stream().filter(measurement -> measurement.index() == index).findFirst();
  }

  /**
   * The sums between two calls of {@code Sandbox.resetCost}, and the budgets checked against them.
   *
   * @param index the number of resets before it
   */
  public record Measurement(int index, Map<Measure, Long> totals, List<BudgetCheck> budgetChecks) {
    public Measurement {
      totals = Map.copyOf(totals);
      budgetChecks = Bounds.limitSize(budgetChecks, 40);
    }
  }

  /**
   * The calls of one kind from one line.
   *
   * @param sourceLocation {@code path:line}; null if a job or a library made the calls
   * @param commands the first and the last operation in the notation of HBase's shell, or one of
   *     them
   * @param omittedCommandCount the operations after the first that are not in {@code commands}
   */
  public record CallGroup(
      @Nullable String sourceLocation,
      long callCount,
      boolean batch,
      List<String> commands,
      long omittedCommandCount,
      CostSummary cost,
      @Nullable String error) {
    public CallGroup {
      sourceLocation = Bounds.limitNullable(sourceLocation);
      commands =
          Bounds.limitSize(commands, 2).stream()
              .map(command -> Bounds.limitText(command, Bounds.MAX_COMMAND_LENGTH))
              .toList();
      Objects.requireNonNull(cost);
      error = Bounds.limitNullable(error);
    }
  }

  /** A table's regions in key order, with those that no call reached. */
  public record TableUsage(String name, List<RegionRange> regions) {
    public TableUsage {
      name = Bounds.limitName(name);
      regions = Bounds.limitSize(regions, MAX_REGIONS);
    }
  }

  /**
   * One region, or in a large table several adjacent ones.
   *
   * @param startKey with the shell's escapes; empty for the first region
   * @param touched whether an RPC reached it, even one that found no row
   */
  public record RegionRange(
      String startKey,
      int regionCount,
      boolean touched,
      long rowsRead,
      long rowsReturned,
      long mutations) {
    public RegionRange {
      startKey = Bounds.limitName(startKey);
    }
  }

  /**
   * The records that passed through each phase of a MapReduce job.
   *
   * @param input what the job read, such as {@code 'weather'} or {@code files}
   * @param combiner null if none ran
   * @param recordsByReducer empty for a map-only job
   */
  public record JobFlow(
      String input,
      String output,
      int splits,
      long inputRecords,
      String mapper,
      long mapOutputRecords,
      @Nullable String combiner,
      long combineOutputRecords,
      int reduceTasks,
      long recordsShuffled,
      long bytesShuffled,
      List<Long> recordsByReducer,
      String reducer,
      long keysReduced,
      long reduceOutputRecords,
      @Nullable String error) {
    public JobFlow {
      input = Bounds.limitName(input);
      output = Bounds.limitName(output);
      mapper = Bounds.limitName(mapper);
      combiner = Bounds.limitNullable(combiner);
      recordsByReducer = Bounds.limitSize(recordsByReducer, MAX_REGIONS);
      reducer = Bounds.limitName(reducer);
      error = Bounds.limitNullable(error);
    }
  }

  /**
   * A script for HBase's shell or for Hive.
   *
   * @param statements Hive's statements; empty for the shell, whose calls are traced
   */
  public record ScriptRun(String file, List<Statement> statements, @Nullable String error) {
    public ScriptRun {
      file = Bounds.limitName(file);
      statements = Bounds.limitSize(statements, 12);
      error = Bounds.limitNullable(error);
    }
  }

  /** A HiveQL statement, and the line on which it begins. */
  public record Statement(int line, String text) {
    public Statement {
      text = Bounds.limitText(text, Bounds.MAX_COMMAND_LENGTH);
    }
  }
}
