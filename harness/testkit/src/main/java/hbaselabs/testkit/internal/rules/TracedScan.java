package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.trace.TracedCall;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.Query;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.filter.Filter;
import org.apache.hadoop.hbase.filter.FilterList;
import org.apache.hadoop.hbase.filter.PageFilter;
import org.apache.hadoop.hbase.filter.PrefixFilter;
import org.apache.hadoop.hbase.filter.SkipFilter;
import org.apache.hadoop.hbase.filter.WhileMatchFilter;
import org.jspecify.annotations.Nullable;

/** A scan as its first region received it, with its call. */
record TracedScan(Scan scan, TracedCall call) {
  /** Returns the filters of the last Scan or Get, with all that they contain. */
  static List<Filter> listFiltersOfLastRead(Evidence evidence) {
    return evidence.findOperations(Query.class).reduce((_, later) -> later).stream()
        .flatMap(read -> flatten(read.getFilter()))
        .toList();
  }

  byte[] getStartRow() {
    return scan.getStartRow();
  }

  byte[] getStopRow() {
    return scan.getStopRow();
  }

  /** Returns the prefix of a PrefixFilter, or else the start row, which a prefix scan sets. */
  byte[] getPrefix() {
    return findFilter(PrefixFilter.class).map(PrefixFilter::getPrefix).orElse(getStartRow());
  }

  /** Returns the scan's filter and all that it contains. */
  List<Filter> listFilters() {
    return flatten(scan.getFilter()).toList();
  }

  <T extends Filter> Optional<T> findFilter(Class<T> type) {
    return listFilters().stream().filter(type::isInstance).map(type::cast).findFirst();
  }

  boolean hasFilter(Class<? extends Filter> type) {
    return findFilter(type).isPresent();
  }

  boolean hasRowLimit() {
    return scan.getLimit() > 0 || hasFilter(PageFilter.class);
  }

  private static Stream<Filter> flatten(@Nullable Filter filter) {
    Stream<Filter> members =
        switch (filter) {
          case FilterList list -> list.getFilters().stream();
          case SkipFilter skip -> Stream.of(skip.getFilter());
          case WhileMatchFilter whileMatch -> Stream.of(whileMatch.getFilter());
          case null, default -> Stream.empty();
        };
    return Stream.concat(Stream.ofNullable(filter), members.flatMap(TracedScan::flatten));
  }
}
