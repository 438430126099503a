package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.diagnostics.Mismatch.Metric;
import hbaselabs.testkit.internal.trace.CallSite;
import hbaselabs.testkit.internal.trace.RegionName;
import hbaselabs.testkit.internal.trace.TracedCall;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/** Misreadings of HBase's own structures: {@code hbase:meta}, a region's directory and the WAL. */
final class ArchitectureRules {
  /** More reads of {@code hbase:meta}, or rows in one, than a lookup of a region needs. */
  private static final int MAX_LOOKUP_SIZE = 10;

  static final List<Rule> RULES =
      List.of(
          Rule.ofScan(
              "meta-start-row-one-comma",
              Lesson.ARCHITECTURE,
              evidence -> evidence.isWrongResult() && evidence.hasMissing(),
              "setStartStopRowForPrefixScan|setRowPrefixFilter|withStartRow",
              (traced, _) -> describeIncompleteStartRow(traced)),
          Rule.ofScan(
              "meta-scan-fetches-ahead",
              Lesson.ARCHITECTURE,
              evidence -> evidence.exceeds(Metric.ROWS_RETURNED),
              "setReversed",
              (traced, _) -> describeUnlimitedFetch(traced)),
          new Rule(
              "meta-read-for-each-call",
              Lesson.ARCHITECTURE,
              evidence -> evidence.exceeds(Metric.RPCS),
              ArchitectureRules::findRepeatedMetaReads),
          Rule.ofCode(
              "recovered-edits-as-store",
              Lesson.ARCHITECTURE,
              evidence -> evidence.isWrongResult() && evidence.shows("recovered\\.edits"),
              "\\w*FileSystem\\.(list|glob)\\w+\\(.*",
              "lists directories with %s, and the result has recovered.edits as a family. That directory of a region is for recovery, and is not a store."),
          Rule.ofCode(
              "wal-marker-as-data",
              Lesson.ARCHITECTURE,
              evidence -> evidence.isWrongResult() && evidence.shows("METAFAMILY"),
              "WALEdit\\.getCells\\(\\)",
              "takes cells from %s, and the result has one in the family METAFAMILY. The server logs such markers when it opens, flushes or compacts a region. Skip an edit for which isMetaEdit() is true."));

  private ArchitectureRules() {}

  private static @Nullable String describeIncompleteStartRow(TracedScan traced) {
    byte[] startRow = traced.scan().getStartRow();
    return readsMeta(traced.call())
            && !traced.scan().isReversed()
            && Bytes.toStringBinary(startRow).matches("[^,]+,")
        ? "scans hbase:meta from the table's name and one comma. hbase:meta compares keys as three parts, and that start row sorts after the table's first region. Give each bound both commas."
        : null;
  }

  private static @Nullable String describeUnlimitedFetch(TracedScan traced) {
    Scan scan = traced.scan();
    return readsMeta(traced.call())
            && scan.isReversed()
            && scan.getStartRow().length > 0
            && scan.getLimit() <= 0
            && (scan.getCaching() <= 0 || scan.getCaching() > MAX_LOOKUP_SIZE)
        ? "scans hbase:meta in reverse, and its first RPC fetched %d rows before the loop could end. Use setCaching to fetch only a few rows in each RPC."
            .formatted(traced.call().getUsage().rowsReturned())
        : null;
  }

  private static Stream<Finding> findRepeatedMetaReads(Evidence evidence) {
    return evidence.getCalls().stream()
        .filter(ArchitectureRules::readsMeta)
        .flatMap(call -> call.getSite().stream())
        .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
        .entrySet()
        .stream()
        .filter(count -> count.getValue() > MAX_LOOKUP_SIZE)
        .map(count -> describeRepeatedRead(count.getKey(), count.getValue()));
  }

  private static Finding describeRepeatedRead(CallSite site, long readCount) {
    return Finding.at(
        site.sourceLocation(),
        "read hbase:meta %d times, through %s. One region server answers those reads for all clients. Rely on what is already known, and look it up again only after a request has failed."
            .formatted(readCount, site.apiMethod()));
  }

  /** The trace has such calls only in a test that counts them. */
  private static boolean readsMeta(TracedCall call) {
    return call.getUsageByRegion().keySet().stream().anyMatch(RegionName::isSystemRegion);
  }
}
