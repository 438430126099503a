package hbaselabs.testkit.internal.rules;

import static hbaselabs.testkit.internal.rules.Finding.quote;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.filter.BinaryComparator;
import org.apache.hadoop.hbase.filter.ColumnPrefixFilter;
import org.apache.hadoop.hbase.filter.ColumnValueFilter;
import org.apache.hadoop.hbase.filter.Filter;
import org.apache.hadoop.hbase.filter.FilterList;
import org.apache.hadoop.hbase.filter.FirstKeyOnlyFilter;
import org.apache.hadoop.hbase.filter.KeyOnlyFilter;
import org.apache.hadoop.hbase.filter.MultiRowRangeFilter;
import org.apache.hadoop.hbase.filter.PrefixFilter;
import org.apache.hadoop.hbase.filter.SingleColumnValueExcludeFilter;
import org.apache.hadoop.hbase.filter.SingleColumnValueFilter;
import org.apache.hadoop.hbase.filter.ValueFilter;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/** Filters that select something other than what their names suggest. */
final class FilterRules {
  private static final String COLUMN_TEST = "SingleColumnValue\\w*Filter";

  static final List<Rule> RULES =
      List.of(
          Rule.ofScan(
              "key-only-hides-value",
              Lesson.FILTERS,
              Evidence::isWrongResult,
              "(First)?KeyOnlyFilter",
              FilterRules::describeKeyOnly),
          Rule.ofScan(
              "tested-column-not-scanned",
              Lesson.FILTERS,
              Evidence::isWrongResult,
              "addColumn|addFamily",
              FilterRules::describeUnscannedColumn),
          Rule.ofScan(
              "filter-if-missing",
              Lesson.FILTERS,
              Evidence::hasExtra,
              COLUMN_TEST,
              FilterRules::describeMissingColumn),
          Rule.ofScan(
              "cell-filter-for-rows",
              Lesson.FILTERS,
              Evidence::isWrongResult,
              "(Column)?ValueFilter",
              FilterRules::describeCellFilter),
          Rule.ofScan(
              "all-of-exclusive-filters",
              Lesson.FILTERS,
              Evidence::isWrongResult,
              "FilterList",
              FilterRules::describeExclusiveFilters),
          Rule.ofScan(
              "prefix-is-literal",
              Lesson.FILTERS,
              Evidence::hasMissing,
              "PrefixFilter|setRowPrefixFilter",
              FilterRules::describeFalsePrefix));

  private FilterRules() {}

  private static @Nullable String describeKeyOnly(TracedScan scan, Evidence evidence) {
    Comparison comparison = evidence.comparison();
    if (scan.hasFilter(FirstKeyOnlyFilter.class)) {
      if (FilterComparison.listIn(scan).stream().anyMatch(FilterComparison::testsValue)) {
        return "combines FirstKeyOnlyFilter with a filter on a value. FirstKeyOnlyFilter skips all but each row's first cell, so the other filter never sees the tested column.";
      }
      if (!comparison.missingCells().isEmpty()) {
        return "scans with FirstKeyOnlyFilter, which returns only the first cell of each row.";
      }
    }
    return scan.hasFilter(KeyOnlyFilter.class)
            && comparison.findWrongValues().anyMatch(pair -> pair.actual().getValueLength() == 0)
        ? "scans with KeyOnlyFilter, which returns each cell with an empty value."
        : null;
  }

  private static @Nullable String describeUnscannedColumn(TracedScan scan, Evidence evidence) {
    Map<byte[], NavigableSet<byte[]>> columns = scan.scan().getFamilyMap();
    return scan.listFilters().stream()
        .flatMap(filter ->
            filter instanceof SingleColumnValueFilter test ? Stream.of(test) : Stream.empty())
        .filter(test -> {
          NavigableSet<byte[]> qualifiers = columns.get(test.getFamily());
          return columns.containsKey(test.getFamily())
              ? qualifiers != null && !qualifiers.contains(test.getQualifier())
              : !columns.isEmpty();
        })
        .map(test ->
            "selects columns without %s, which its SingleColumnValueFilter tests. A filter sees only the columns that the Scan reads, so that one is missing in every row. Select it too; SingleColumnValueExcludeFilter leaves it out of the result."
                .formatted(formatColumn(test)))
        .findFirst()
        .orElse(null);
  }

  private static @Nullable String describeMissingColumn(TracedScan scan, Evidence evidence) {
    for (Filter filter : scan.listFilters()) {
      if (filter instanceof SingleColumnValueFilter test
          && !(test instanceof SingleColumnValueExcludeFilter)
          && !test.getFilterIfMissing()) {
        for (List<Cell> row : evidence.comparison().extraRows()) {
          if (row.stream()
              .noneMatch(
                  cell -> CellUtil.matchingColumn(cell, test.getFamily(), test.getQualifier()))) {
            return "tests %s with a SingleColumnValueFilter, and the row %s has no such column. By default such a row passes. Call setFilterIfMissing(true)."
                .formatted(formatColumn(test), quote(Comparison.getKey(row)));
          }
        }
      }
    }
    return null;
  }

  private static @Nullable String describeCellFilter(TracedScan scan, Evidence evidence) {
    return scan.listFilters().stream()
        .filter(filter -> filter instanceof ValueFilter || filter instanceof ColumnValueFilter)
        .filter(_ ->
            !evidence.comparison().missingCells().isEmpty()
                || needsTwoValuesInOneCell(scan, evidence))
        .map(filter ->
            "scans with a %s, which keeps or drops single cells, so the rest of each row is lost. SingleColumnValueFilter keeps or drops whole rows."
                .formatted(filter.getClass().getSimpleName()))
        .findFirst()
        .orElse(null);
  }

  /** Every member of such a list tests the same cell, so no row is left. */
  private static boolean needsTwoValuesInOneCell(TracedScan scan, Evidence evidence) {
    return evidence.hasMissing()
        && scan.call().getUsage().rowsReturned() == 0
        && scan.listFilters().stream().filter(ValueFilter.class::isInstance).count() > 1
        && scan.findFilter(FilterList.class)
            .filter(list -> list.getOperator() == FilterList.Operator.MUST_PASS_ALL)
            .isPresent();
  }

  private static @Nullable String describeExclusiveFilters(TracedScan scan, Evidence evidence) {
    for (Filter filter : scan.listFilters()) {
      if (filter instanceof FilterList list
          && list.getOperator() == FilterList.Operator.MUST_PASS_ALL
          && (evidence.hasMissing() || !evidence.comparison().missingCells().isEmpty())) {
        List<String> subjects =
            list.getFilters().stream().distinct().flatMap(FilterRules::findExactSubject).toList();
        for (String subject : subjects) {
          if (Collections.frequency(subjects, subject) > 1) {
            return "has a FilterList with MUST_PASS_ALL, which is the default, and several filters that each demand another %s. Nothing passes them all. For OR, use MUST_PASS_ONE."
                .formatted(subject);
          }
        }
      }
    }
    return null;
  }

  /** Returns what a filter fixes, if two such filters exclude each other. */
  private static Stream<String> findExactSubject(Filter filter) {
    return switch (filter) {
      case PrefixFilter _ -> Stream.of("key prefix");
      case MultiRowRangeFilter _ -> Stream.of("key range");
      case ColumnPrefixFilter _ -> Stream.of("qualifier prefix");
      default ->
          FilterComparison.of(filter)
              .filter(test ->
                  test.operator() == CompareOperator.EQUAL
                      && test.comparator() instanceof BinaryComparator)
              .map(FilterComparison::describeSubject)
              .stream();
    };
  }

  private static @Nullable String describeFalsePrefix(TracedScan scan, Evidence evidence) {
    byte[] prefix = scan.getPrefix();
    boolean wildcard = Bytes.toStringBinary(prefix).matches("[*%?].*|.*[*%]");
    List<byte[]> missingKeys = evidence.comparison().findMissingKeys();
    boolean inMiddle =
        scan.hasFilter(PrefixFilter.class)
            && !missingKeys.isEmpty()
            && missingKeys.stream().allMatch(key -> Bytes.indexOf(key, prefix) > 0);
    return (wildcard || inMiddle)
            && missingKeys.stream().noneMatch(key -> Bytes.startsWith(key, prefix))
        ? "looks for the prefix %s. A prefix is literal, with no wildcards, and must be the start of the key."
            .formatted(quote(prefix))
        : null;
  }

  private static String formatColumn(SingleColumnValueFilter filter) {
    return quote(Bytes.add(filter.getFamily(), Bytes.toBytes(":"), filter.getQualifier()));
  }
}
