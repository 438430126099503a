package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.diagnostics.Mismatch.Metric;
import hbaselabs.testkit.internal.trace.CallSite;
import hbaselabs.testkit.internal.trace.Trace;
import hbaselabs.testkit.internal.trace.TracedCall;
import hbaselabs.testkit.internal.trace.TracedJob;
import hbaselabs.testkit.internal.trace.Usage;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Increment;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Row;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.filter.PrefixFilter;
import org.apache.hadoop.hbase.filter.RowFilter;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/** Requests that give the right result, and cost too much or are not safe. */
public final class LoadRules {
  private static final int MIN_REPEATED_CALLS = 3;

  static final List<Rule> RULES =
      List.of(
          new Rule(
              "skip-wal",
              Lesson.THROUGHPUT,
              evidence -> evidence.exceeds(Metric.WAL),
              evidence ->
                  Stream.of(
                      Finding.at(
                          evidence.locate("setDurability|setWriteToWAL"),
                          "writes with Durability.SKIP_WAL or ASYNC_WAL. Until a flush, such a write is only in the MemStore. Use SYNC_WAL, the usual default, which first appends it to the write-ahead log (WAL)."))),
          new Rule(
              "forced-flush",
              Lesson.OPERATIONS,
              evidence -> evidence.exceeds(Metric.FLUSHES),
              evidence ->
                  Stream.of(
                      Finding.at(
                          evidence.locate("flush\\w*|\\w*[cC]ompact\\w*"),
                          "asks Admin for a flush or a compaction. A write is durable and visible when it returns, since it is in the WAL and the MemStore. Each forced flush makes a tiny HFile, which slows later reads."))),
          new Rule(
              "job-fills-block-cache",
              Lesson.MR_EXPORT,
              evidence -> evidence.exceeds(Metric.BLOCK_CACHE),
              evidence ->
                  Stream.of(
                      Finding.at(
                          evidence.locate("Scan"),
                          "leaves block caching on in the job's Scan. A job reads each block once, and evicts the blocks that other clients read often. Call setCacheBlocks(false)."))),
          new Rule(
              "rpc-for-each-row",
              Lesson.CRUD,
              evidence -> evidence.exceeds(Metric.RPCS),
              LoadRules::findRepeatedCalls),
          new Rule(
              "put-for-each-column",
              Lesson.CRUD,
              evidence -> evidence.exceeds(Metric.MUTATIONS),
              LoadRules::findSplitPuts),
          new Rule(
              "write-in-a-read",
              Lesson.ATOMIC,
              evidence -> evidence.exceeds(Metric.MUTATIONS) || evidence.threw("rejected"),
              LoadRules::findZeroIncrements),
          Rule.ofScan(
              "small-caching",
              Lesson.THROUGHPUT,
              evidence -> evidence.exceeds(Metric.RPCS),
              "setCaching",
              LoadRules::describeSmallCaching),
          Rule.ofScan(
              "filter-instead-of-range",
              Lesson.FILTERS,
              evidence -> evidence.exceeds(Metric.ROWS_READ, Metric.REGIONS),
              "PrefixFilter|RowFilter",
              LoadRules::describeKeyFilter),
          Rule.ofScan(
              "selection-on-client",
              Lesson.SCANS,
              evidence -> evidence.exceeds(Metric.ROWS_RETURNED, Metric.ROWS_READ, Metric.REGIONS),
              "Scan",
              LoadRules::describeFullScan));

  private LoadRules() {}

  public static boolean skipsWal(Trace trace) {
    return trace.getUsage().mutationsWithoutWal() > 0
        || trace.getCalls().stream()
            .filter(call -> call.getRpcName().matches("(Create|Modify)Table"))
            .anyMatch(call ->
                call.getRequest()
                    .toByteString()
                    .toStringUtf8()
                    .matches("(?s).*(SKIP|ASYNC)_WAL.*"));
  }

  public static boolean isFlushOrCompaction(TracedCall call) {
    return call.getSite()
        .filter(
            site -> site.isAdminCall() && site.apiMethod().matches("flush.*|(majorC|c)ompact.*"))
        .isPresent();
  }

  public static boolean fillsBlockCache(TracedJob job) {
    return job.listInputScans().stream().anyMatch(Scan::getCacheBlocks);
  }

  private static Stream<Finding> findRepeatedCalls(Evidence evidence) {
    long rpcCount = evidence.getTrace().getTotals().usage().rpcCount();
    return evidence.getCalls().stream()
        .filter(call ->
            call.getSite().isPresent() && call.getOperations().size() == 1 && !call.isConditional())
        .filter(call -> !(call.getOperations().getFirst() instanceof Scan))
        .collect(Collectors.groupingBy(call -> call.getSite().orElseThrow().sourceLocation()))
        .entrySet()
        .stream()
        .filter(site ->
            site.getValue().size() >= Math.max(MIN_REPEATED_CALLS, Math.min(rpcCount, 1_000) / 2))
        .map(site -> {
          List<Row> rows =
              site.getValue().stream().map(call -> (Row) call.getOperations().getFirst()).toList();
          if (site.getValue().getFirst().getSite().orElseThrow().apiMethod().equals("flush")) {
            return Finding.at(
                site.getKey(),
                "flushes its buffer after each write, so each is sent in an RPC of its own. Let rows collect in a buffer, and flush once for many.");
          }
          boolean oneRow =
              rows.stream().allMatch(row -> Bytes.equals(row.getRow(), rows.getFirst().getRow()));
          return Finding.at(
              site.getKey(),
              "sends each %s in an RPC of its own. %s"
                  .formatted(
                      rows.getFirst().getClass().getSimpleName(),
                      oneRow
                          ? "They are all for one row, and one operation can hold all its columns."
                          : "A list of them in one call takes one RPC for each region server."));
        });
  }

  private static Stream<Finding> findSplitPuts(Evidence evidence) {
    List<Put> puts = evidence.findOperations(Put.class).toList();
    long rowCount = puts.stream().map(put -> Bytes.toStringBinary(put.getRow())).distinct().count();
    long columnCount =
        WriteRules.listCells(evidence, Put.class)
            .map(cell ->
                Bytes.toStringBinary(CellUtil.cloneRow(cell)) + Comparison.formatColumn(cell))
            .distinct()
            .count();
    return puts.size() > rowCount && columnCount == puts.size()
        ? Stream.of(
            Finding.at(
                evidence.locate("Put"),
                "makes a Put for each column. One Put holds all the columns of a row, and is already atomic."))
        : Stream.empty();
  }

  private static Stream<Finding> findZeroIncrements(Evidence evidence) {
    return evidence.getCalls().stream()
        .flatMap(call ->
            call.getOperations().stream()
                .flatMap(operation ->
                    operation instanceof Increment increment
                        ? WriteRules.listCells(increment)
                        : Stream.empty())
                .filter(cell -> Bytes.toLong(CellUtil.cloneValue(cell)) == 0)
                .map(cell ->
                    Finding.at(
                        call.getSite().map(CallSite::sourceLocation).orElse(null),
                        "reads %s by incrementing it by 0. That is a write: it locks the row, and creates the cell if it is missing. Read it with a Get."
                            .formatted(Comparison.formatColumn(cell)))));
  }

  private static @Nullable String describeSmallCaching(TracedScan scan, Evidence evidence) {
    Usage usage = scan.call().getUsage();
    int caching = scan.scan().getCaching();
    return caching > 0 && usage.rowsReturned() / caching > Math.max(2, usage.rpcCount() / 2)
        ? "scans with a caching of %d, so %,d rows took %,d RPCs. Caching is the number of rows in each RPC."
            .formatted(caching, usage.rowsReturned(), usage.rpcCount())
        : null;
  }

  private static @Nullable String describeKeyFilter(TracedScan scan, Evidence evidence) {
    Usage usage = scan.call().getUsage();
    return scan.listFilters().stream()
        .filter(filter -> filter instanceof PrefixFilter || filter instanceof RowFilter)
        .filter(_ -> scan.getStartRow().length == 0 && usage.rowsRead() > usage.rowsReturned())
        .map(filter ->
            "selects keys with a %s and no start row, so the servers read %,d rows to return %,d. That filter drops a row only after it is read. A start and a stop row, or a filter that seeks, skip the others.%s"
                .formatted(
                    filter.getClass().getSimpleName(),
                    usage.rowsRead(),
                    usage.rowsReturned(),
                    filter instanceof RowFilter
                        ? " A range needs row keys that begin with what you search by: if the schema is yours, store the data under such a key too."
                        : ""))
        .findFirst()
        .orElse(null);
  }

  private static @Nullable String describeFullScan(TracedScan scan, Evidence evidence) {
    return scan.getStartRow().length == 0
            && scan.getStopRow().length == 0
            && !scan.scan().hasFilter()
            && !scan.hasRowLimit()
            && scan.call().getUsage().rowsReturned() * 2
                > evidence.getTrace().getTotals().usage().rowsReturned()
        ? "scans with no start row, stop row, filter or limit, and %,d rows were returned. Selecting rows on the client comes too late: put the selection in the Scan."
            .formatted(scan.call().getUsage().rowsReturned())
        : null;
  }
}
