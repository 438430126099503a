package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.Expression;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.filter.PageFilter;
import org.apache.hadoop.hbase.filter.PrefixFilter;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/** Where a scan ends, and where the next one resumes. */
final class ScanEndRules {
  private static final String PREFIX_SETTER = "setRowPrefixFilter|setStartStopRowForPrefixScan";

  static final List<Rule> RULES =
      List.of(
          Rule.ofScan(
              "scan-without-end",
              Lesson.SCANS,
              Evidence::hasExtra,
              "Scan",
              ScanEndRules::describeEndlessScan),
          Rule.ofScan(
              "scan-direction",
              Lesson.SCANS,
              Evidence::isWrongResult,
              "setReversed|Scan",
              ScanEndRules::describeDirection),
          Rule.ofScan(
              "limit-before-client-filter",
              Lesson.PAGING,
              Evidence::hasMissing,
              "setLimit|PageFilter",
              ScanEndRules::describeEarlyLimit),
          Rule.ofScan(
              "prefix-for-start-row",
              Lesson.PAGING,
              Evidence::hasMissing,
              PREFIX_SETTER + "|PrefixFilter",
              ScanEndRules::describePrefixAsStart),
          Rule.ofCode(
              "successor-with-wrong-suffix",
              Lesson.PAGING,
              evidence -> evidence.isWrongResult() && evidence.code().calls("getRow|cloneRow"),
              "concat|Bytes\\.add\\(byte\\[],byte\\[]\\)",
              ScanEndRules::appendsFalseZero,
              "appends the character '0' (\\x30), or a number of several bytes, to a key. That skips the keys in between. The smallest key after K is K with one zero byte, new byte[1]. withStartRow(key, false) needs no suffix."));

  private ScanEndRules() {}

  private static @Nullable String describeEndlessScan(TracedScan scan, Evidence evidence) {
    Comparison result = evidence.comparison();
    List<String> expectedKeys = listKeys(result.expectedRows());
    List<String> actualKeys = listKeys(result.actualRows());
    return scan.getStopRow().length == 0
            && !scan.hasRowLimit()
            && !scan.scan().hasFilter()
            && !expectedKeys.isEmpty()
            && isProperPrefix(expectedKeys, actualKeys)
            && actualKeys.size() == scan.call().getUsage().rowsReturned()
        ? "scans with no stop row and no limit, so the scan continues after '%s' to the end of the table. A start row says only where to begin."
            .formatted(expectedKeys.getLast())
        : null;
  }

  private static @Nullable String describeDirection(TracedScan scan, Evidence evidence) {
    List<List<Cell>> rows = evidence.comparison().actualRows();
    if (rows.size() < 2
        || !listKeys(rows).reversed().equals(listKeys(evidence.comparison().expectedRows()))) {
      return null;
    }
    boolean descending =
        Bytes.compareTo(Comparison.getKey(rows.getFirst()), Comparison.getKey(rows.getLast())) > 0;
    if (descending != scan.scan().isReversed()) {
      return null;
    }
    return descending
        ? "scans in reverse, which gives the highest key first. The rows are right, but must be in ascending order. Reverse the list."
        : "scans forward, which gives the lowest key first. The rows are right, but must be in descending order.";
  }

  private static @Nullable String describeEarlyLimit(TracedScan scan, Evidence evidence) {
    Comparison result = evidence.comparison();
    long limit =
        scan.findFilter(PageFilter.class)
            .map(PageFilter::getPageSize)
            .orElse((long) scan.scan().getLimit());
    return limit >= result.expectedRows().size()
            && scan.listFilters().stream().allMatch(PageFilter.class::isInstance)
            && scan.call().getUsage().rowsReturned() >= limit
            && result.actualRows().size() < limit - 1
            && isProperPrefix(listKeys(result.actualRows()), listKeys(result.expectedRows()))
            && evidence.code().calls("getValue|cloneValue|getRow")
        ? "limits the scan to %d rows, and keeps %d of them on the client. A limit counts the rows that the servers return, so the selection must be in the Scan too."
            .formatted(limit, result.actualRows().size())
        : null;
  }

  private static @Nullable String describePrefixAsStart(TracedScan scan, Evidence evidence) {
    byte[] prefix = scan.getPrefix();
    Comparison result = evidence.comparison();
    List<byte[]> missingKeys = result.findMissingKeys();
    return (scan.hasFilter(PrefixFilter.class)
                || (evidence.code().calls(PREFIX_SETTER) && scan.getStopRow().length > 0))
            && !result.actualRows().isEmpty()
            && !missingKeys.isEmpty()
            && isProperPrefix(listKeys(result.actualRows()), listKeys(result.expectedRows()))
            && missingKeys.stream().noneMatch(key -> Bytes.startsWith(key, prefix))
        ? "scans the prefix %s, which ends before %s. A prefix sets where a scan stops as well as where it starts. For a start alone, use withStartRow."
            .formatted(Finding.quote(prefix), Finding.quote(missingKeys.getFirst()))
        : null;
  }

  private static boolean appendsFalseZero(Expression call) {
    if (call.matches("concat")) {
      return call.getConstant().equals(Optional.of("\u0001" + "0"))
          && call.getArguments().getFirst().matches("(Bytes\\.toString|new String)\\(byte.*");
    }
    Expression suffix = call.getArguments().getLast().getOrigin();
    return suffix.matches("Bytes\\.toBytes\\(.*|String\\.getBytes\\(.*")
        && suffix
            .getOperands()
            .getFirst()
            .getConstant()
            .filter(value -> value.toString().equals("0"))
            .isPresent();
  }

  private static List<String> listKeys(List<List<Cell>> rows) {
    return rows.stream().map(Comparison::getKey).map(Bytes::toStringBinary).toList();
  }

  private static boolean isProperPrefix(List<String> prefix, List<String> keys) {
    return prefix.size() < keys.size() && keys.subList(0, prefix.size()).equals(prefix);
  }
}
