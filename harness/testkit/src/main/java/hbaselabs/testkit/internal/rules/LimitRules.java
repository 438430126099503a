package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.testkit.internal.diagnostics.Mismatch.Metric;
import hbaselabs.testkit.internal.trace.Usage;
import java.util.List;
import java.util.function.ToLongFunction;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.filter.ColumnPaginationFilter;
import org.apache.hadoop.hbase.filter.FilterList;
import org.apache.hadoop.hbase.filter.PageFilter;
import org.apache.hadoop.hbase.filter.SingleColumnValueFilter;
import org.jspecify.annotations.Nullable;

/** Options of a Scan that are taken for a limit on its rows. */
final class LimitRules {
  private static final int MIN_USEFUL_RESULT_BYTES = 200;

  static final List<Rule> RULES =
      List.of(
          Rule.ofCode(
              "batch-with-row-filter",
              Lesson.SCANS,
              evidence -> evidence.threw("IncompatibleFilterException"),
              "Scan\\.setBatch\\(.*",
              "calls %s on a Scan whose filter decides on whole rows. A batch cuts a row into several Results; it is no number of rows. For rows, use setLimit or setCaching."),
          Rule.ofScan(
              "page-filter-per-region",
              Lesson.PAGING,
              Evidence::hasExtra,
              "PageFilter",
              LimitRules::describePageFilter),
          Rule.ofScan(
              "page-filter-before-filter",
              Lesson.PAGING,
              Evidence::hasMissing,
              "PageFilter",
              LimitRules::describeEarlyPageFilter),
          Rule.ofScan(
              "column-pagination-for-rows",
              Lesson.PAGING,
              evidence ->
                  evidence.comparison().isOfRows()
                      && (evidence.hasExtra() || evidence.hasMissing()),
              "ColumnPaginationFilter",
              (scan, _) ->
                  scan.findFilter(ColumnPaginationFilter.class)
                      .map(filter ->
                          "scans with ColumnPaginationFilter(%d, %d), which pages the columns of each row. To page rows, use a start row and Scan.setLimit."
                              .formatted(filter.getLimit(), filter.getOffset()))
                      .orElse(null)),
          ofFalseLimit(
              "caching-as-limit", "setCaching", Scan::getCaching, "the number of rows in each RPC"),
          ofFalseLimit(
              "result-size-as-limit",
              "setMaxResultSize",
              Scan::getMaxResultSize,
              "the number of bytes in each RPC"),
          Rule.ofScan(
              "tiny-result-size",
              Lesson.PAGING,
              evidence -> evidence.exceeds(Metric.RPCS),
              "setMaxResultSize",
              LimitRules::describeTinyResultSize),
          ofFalseLimit(
              "batch-as-limit", "setBatch", Scan::getBatch, "the number of cells in each Result"),
          ofFalseLimit(
              "family-limit-as-limit",
              "setMaxResultsPerColumnFamily",
              Scan::getMaxResultsPerColumnFamily,
              "the number of cells from each family of each row"),
          Rule.ofScan(
              "batch-splits-rows",
              Lesson.SCANS,
              Evidence::hasExtra,
              "setBatch",
              LimitRules::describeSplitRows));

  private LimitRules() {}

  /** The evidence is a value equal to the number of rows that were asked for. */
  private static Rule ofFalseLimit(
      String id, String setter, ToLongFunction<Scan> getter, String meaning) {
    return Rule.ofScan(
        id,
        Lesson.PAGING,
        evidence -> evidence.hasExtra() || isTimeout(evidence),
        setter,
        (scan, evidence) -> {
          long value = getter.applyAsLong(scan.scan());
          long surplus = value - evidence.comparison().countExpected();
          // A tiny result size takes an RPC for each cell, so a slow machine times out instead.
          boolean takenForLimit =
              isTimeout(evidence)
                  ? value == scan.scan().getMaxResultSize()
                      && describeTinyResultSize(scan, evidence) != null
                  : surplus == 0 || surplus == 1;
          return !scan.hasRowLimit() && takenForLimit && evidence.code().calls(setter)
              ? "calls %s(%d). That is %s, and does not end the scan. Scan.setLimit does."
                  .formatted(setter, value, meaning)
              : null;
        });
  }

  private static boolean isTimeout(Evidence evidence) {
    return evidence.failure().kind() == FailureKind.TIMEOUT;
  }

  private static @Nullable String describeTinyResultSize(TracedScan scan, Evidence evidence) {
    long size = scan.scan().getMaxResultSize();
    long rpcCount = scan.call().getUsage().rpcCount();
    return size > 0
            && size < MIN_USEFUL_RESULT_BYTES
            && rpcCount * 2 > evidence.getTrace().getTotals().usage().rpcCount()
        ? "calls setMaxResultSize(%d), and the scan made %,d RPCs. That is the number of bytes in each RPC. Scan.setLimit ends a scan, and setCaching sets the rows in each RPC."
            .formatted(size, rpcCount)
        : null;
  }

  private static @Nullable String describePageFilter(TracedScan scan, Evidence evidence) {
    long regionCount =
        scan.call().getUsageByRegion().values().stream()
            .filter(region -> region.rowsReturned() > 0)
            .count();
    long rowCount = scan.call().getUsage().rowsReturned();
    return scan.findFilter(PageFilter.class)
        .filter(
            filter -> regionCount > 1 && evidence.comparison().countActual() > filter.getPageSize())
        .map(filter ->
            "scans with PageFilter(%d), and %d regions returned %d rows. PageFilter counts in each region separately. Limit the whole scan with Scan.setLimit, or stop reading on the client."
                .formatted(filter.getPageSize(), regionCount, rowCount))
        .orElse(null);
  }

  private static @Nullable String describeEarlyPageFilter(TracedScan scan, Evidence evidence) {
    return scan.findFilter(FilterList.class)
        .map(FilterList::getFilters)
        .filter(filters ->
            filters.getFirst() instanceof PageFilter
                && filters.getLast() instanceof SingleColumnValueFilter)
        .map(_ ->
            "puts PageFilter before a SingleColumnValueFilter in its FilterList, so it counts rows that the later filter drops. Put PageFilter last, or use Scan.setLimit.")
        .orElse(null);
  }

  private static @Nullable String describeSplitRows(TracedScan scan, Evidence evidence) {
    Usage usage = scan.call().getUsage();
    int batch = scan.scan().getBatch();
    return batch > 0
            && usage.maxCellsPerResult() == batch
            && evidence.comparison().countActual() > usage.rowsReturned()
        ? "calls setBatch(%d), so a row with more cells arrives as several Results. A Result is then not a row."
            .formatted(batch)
        : null;
  }
}
