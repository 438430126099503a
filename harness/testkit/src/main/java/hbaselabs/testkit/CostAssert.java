package hbaselabs.testkit;

import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.cost.Measure;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.testkit.internal.diagnostics.Mismatch.Metric;
import hbaselabs.testkit.internal.diagnostics.TestFailure;
import hbaselabs.testkit.internal.metering.TestContext;
import org.apache.hadoop.hbase.client.Scan;

/**
 * Checks a {@link Cost} against budgets. Each check takes the likely cause of exceeding its budget;
 * a matching {@code suspecting} rule is shown after it.
 */
public final class CostAssert extends DiagnosticAssert<CostAssert, Cost> {
  CostAssert(Cost actual) {
    super(actual, CostAssert.class);
  }

  /**
   * On an external cluster, {@code budget} grows by the RPCs that batches cost only because their
   * regions are on several servers.
   */
  public CostAssert madeAtMostRoundTrips(long budget, String cause) {
    long extraRpcCount =
        TestContext.findActive()
            .filter(_ -> TestkitOptions.get().usesExternalCluster())
            .map(test -> test.getBatchFanOut().countExtraRpcs())
            .orElse(0L);
    return checkBudget(
        "Made %,d RPCs",
        Measure.RPCS, actual.roundTrips(), budget + extraRpcCount, cause, Metric.RPCS);
  }

  public CostAssert readAtMostRows(long budget, String cause) {
    return checkBudget(
        "The servers read %,d rows",
        Measure.ROWS_READ, actual.rowsRead(), budget, cause, Metric.ROWS_READ);
  }

  public CostAssert shippedAtMostRows(long budget, String cause) {
    return checkBudget(
        "%,d rows were returned to the client",
        Measure.ROWS_RETURNED, actual.rowsShipped(), budget, cause, Metric.ROWS_RETURNED);
  }

  public CostAssert shippedAtMostCells(long budget, String cause) {
    return checkBudget(
        "%,d cells were returned to the client",
        Measure.CELLS_RETURNED,
        actual.cellsShipped(),
        budget,
        cause,
        Metric.CELLS_OR_BYTES_RETURNED);
  }

  public CostAssert shippedAtMostBytes(long budget, String cause) {
    return checkBudget(
        "%,d bytes were returned to the client",
        Measure.BYTES_RETURNED,
        actual.bytesShipped(),
        budget,
        cause,
        Metric.CELLS_OR_BYTES_RETURNED);
  }

  public CostAssert shippedAtMostValueBytes(long budget, String cause) {
    return checkBudget(
        "%,d bytes of values were returned to the client",
        Measure.VALUE_BYTES_RETURNED,
        actual.valueBytesShipped(),
        budget,
        cause,
        Metric.CELLS_OR_BYTES_RETURNED);
  }

  public CostAssert shippedAtMostCellsInOneResult(long budget, String cause) {
    return checkBudget(
        "One Result held %,d cells",
        Measure.CELLS_PER_RESULT,
        actual.mostCellsInOneResult(),
        budget,
        cause,
        Metric.CELLS_PER_RESULT);
  }

  public CostAssert sentAtMostMutations(long budget, String cause) {
    return checkBudget(
        "Sent %,d puts or deletes",
        Measure.MUTATIONS, actual.mutations(), budget, cause, Metric.MUTATIONS);
  }

  public CostAssert touchedAtMostRegions(long budget, String cause) {
    return checkBudget(
        "Touched %,d regions", Measure.REGIONS, actual.regions(), budget, cause, Metric.REGIONS);
  }

  public CostAssert openedAtMostConnections(long budget, String cause) {
    return checkBudget(
        "Opened %,d connections",
        Measure.CONNECTIONS, actual.connectionsOpened(), budget, cause, Metric.CONNECTIONS);
  }

  /** For the scans of a MapReduce job. */
  public CostAssert keptOutOfBlockCache() {
    TestContext.findActive().ifPresent(TestContext::markBudgetChecked);
    if (actual.scans().stream().anyMatch(Scan::getCacheBlocks)) {
      throw createBudgetFailure("The job's Scan fills the block cache.", "", Metric.BLOCK_CACHE);
    }
    return this;
  }

  /** Every test of a {@link Task} or {@link MiniHBase} class ends with this check. */
  public CostAssert leftNothingOpen() {
    if (actual.leftOpen().isEmpty()) {
      return this;
    }
    Cost.Leak leak = actual.leftOpen().getLast();
    String consequence =
        switch (leak.typeName()) {
          case "ResultScanner" ->
              "If the loop ends early or throws, the region server keeps the scanner's memory and files until its lease expires.";
          case "Connection" -> "A Connection holds sockets, threads and a ZooKeeper session.";
          case "BufferedMutator" -> "What is still in its buffer is never written.";
          default -> "Whoever gets one from a Connection must close it.";
        };
    throw TestFailure.of(
        Failure.of(
                FailureKind.WRONG_ANSWER,
                "The %s opened here was left open. %s".formatted(leak.typeName(), consequence))
            .withDiagnosis("Open it in a try-with-resources.")
            .withSourceLocation(leak.sourceLocation()));
  }
}
