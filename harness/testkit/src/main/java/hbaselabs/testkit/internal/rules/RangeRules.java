package hbaselabs.testkit.internal.rules;

import static hbaselabs.testkit.internal.rules.Finding.quote;

import java.util.List;
import java.util.function.Predicate;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/** A scan's start and stop rows, against the rows that are missing or extra. */
final class RangeRules {
  private static final String START = "(with|set)StartRow";
  private static final String STOP = "(with|set)StopRow";

  static final List<Rule> RULES =
      List.of(
          Rule.ofScan(
              "equal-bounds",
              Lesson.SCANS,
              Evidence::hasExtra,
              STOP + "|Scan",
              RangeRules::describeEqualBounds),
          Rule.ofScan(
              "stop-row-overflow",
              Lesson.SCANS,
              Evidence::isWrongResult,
              STOP,
              RangeRules::describeOverflow),
          Rule.ofScan(
              "bounds-against-direction",
              Lesson.SCANS,
              Evidence::hasMissing,
              START,
              RangeRules::describeInvertedBounds),
          Rule.ofScan(
              "stop-row-as-prefix",
              Lesson.SCANS,
              Evidence::hasMissing,
              STOP,
              RangeRules::describeStopAsPrefix),
          Rule.ofScan(
              "reversed-from-prefix",
              Lesson.SCANS,
              Evidence::hasMissing,
              START,
              RangeRules::describeReversedStart),
          Rule.ofScan(
              "guessed-stop-row",
              Lesson.SCANS,
              Evidence::hasMissing,
              STOP,
              RangeRules::describeGuessedStop),
          Rule.ofScan(
              "stop-row-inclusiveness",
              Lesson.SCANS,
              Evidence::isWrongResult,
              STOP,
              RangeRules::describeStopRow),
          Rule.ofScan(
              "start-row-inclusiveness",
              Lesson.SCANS,
              Evidence::isWrongResult,
              START,
              RangeRules::describeStartRow),
          Rule.ofScan(
              "prefix-without-separator",
              Lesson.ROW_KEYS,
              Evidence::hasExtra,
              "setRowPrefixFilter|setStartStopRowForPrefixScan|PrefixFilter|" + START,
              RangeRules::describeShortPrefix));

  private RangeRules() {}

  private static @Nullable String describeEqualBounds(TracedScan scan, Evidence evidence) {
    boolean deprecatedSetter =
        evidence
            .code()
            .find("Scan\\.setSt(art|op)Row.*|new Scan\\(byte\\[],byte.*")
            .findAny()
            .isPresent();
    return deprecatedSetter && scan.scan().isGetScan() && evidence.comparison().countExpected() == 0
        ? "scans from %s to the same key. The deprecated setStartRow and setStopRow turn equal bounds into a Get of that row. withStartRow and withStopRow keep the stop row exclusive."
            .formatted(quote(scan.getStartRow()))
        : null;
  }

  private static @Nullable String describeOverflow(TracedScan scan, Evidence evidence) {
    byte[] start = scan.getStartRow();
    int lastIndex = start.length - 1;
    return lastIndex >= 0
            && start[lastIndex] == (byte) 0xFF
            && !scan.scan().isReversed()
            && Bytes.equals(scan.getStopRow(), Bytes.padTail(Bytes.head(start, lastIndex), 1))
        ? "scans from %s to %s. Adding 1 to a last byte of 0xFF gives 0x00. Drop each 0xFF from the end first; if nothing is left, the scan has no stop row."
            .formatted(quote(start), quote(scan.getStopRow()))
        : null;
  }

  private static @Nullable String describeInvertedBounds(TracedScan scan, Evidence evidence) {
    int order = Bytes.compareTo(scan.getStartRow(), scan.getStopRow());
    boolean reversed = scan.scan().isReversed();
    if (scan.getStartRow().length == 0
        || scan.getStopRow().length == 0
        || (reversed ? order >= 0 : order <= 0)) {
      return null;
    }
    return "scans %s from %s to %s, which is an empty range. %s"
        .formatted(
            reversed ? "in reverse" : "forward",
            quote(scan.getStartRow()),
            quote(scan.getStopRow()),
            reversed
                ? "A reversed scan starts at the higher key, and stops at the lower one."
                : "Keys are compared as unsigned bytes, and the start row must sort first.");
  }

  private static @Nullable String describeStopAsPrefix(TracedScan scan, Evidence evidence) {
    byte[] stop = scan.getStopRow();
    boolean explained =
        evidence.comparison().isOfRows()
            ? areAllMissing(evidence, key -> isLonger(key, stop))
            : Bytes.equals(scan.getStartRow(), stop)
                && scan.call().getUsage().rowsReturned() == 0
                && !scan.scan().isRaw();
    return stop.length > 0 && !scan.scan().isReversed() && explained
        ? "scans with the stop row %s. A stop row is one exact key, even when it is inclusive: the keys that begin with it sort after it. Stop at the first key after all of them."
            .formatted(quote(stop))
        : null;
  }

  private static @Nullable String describeReversedStart(TracedScan scan, Evidence evidence) {
    byte[] start = scan.getStartRow();
    return scan.scan().isReversed()
            && start.length > 0
            && areAllMissing(evidence, key -> isLonger(key, start))
        ? "scans in reverse from %s. The keys that begin with it sort after it, so a reversed scan never reaches them. Start at the first key after all of them."
            .formatted(quote(start))
        : null;
  }

  private static @Nullable String describeGuessedStop(TracedScan scan, Evidence evidence) {
    byte[] start = scan.getStartRow();
    byte[] stop = scan.getStopRow();
    // Where only the stop row itself is missing, it is more likely a bound that should be
    // inclusive.
    boolean guessed =
        stop.length > 0
            && (stop[stop.length - 1] == (byte) 0xFF
                || !areAllMissing(evidence, key -> Bytes.equals(key, stop)));
    return !scan.scan().isReversed()
            && guessed
            && start.length > 0
            && isLonger(stop, start)
            && areAllMissing(
                evidence, key -> Bytes.startsWith(key, start) && Bytes.compareTo(key, stop) >= 0)
        ? "stops at %s, but the row %s also begins with %s and does not sort before that. No suffix is the highest. Use setStartStopRowForPrefixScan."
            .formatted(
                quote(stop),
                quote(evidence.comparison().findMissingKeys().getFirst()),
                quote(start))
        : null;
  }

  private static @Nullable String describeStopRow(TracedScan scan, Evidence evidence) {
    byte[] stop = scan.getStopRow();
    if (!scan.scan().includeStopRow() && areAllMissing(evidence, key -> Bytes.equals(key, stop))) {
      return "scans with the stop row %s, which is the missing row. A stop row is exclusive, unless it is set with withStopRow(key, true)."
          .formatted(quote(stop));
    }
    return scan.scan().includeStopRow()
            && areAll(evidence.comparison().findExtraKeys(), key -> Bytes.equals(key, stop))
        ? "makes the stop row %s inclusive, and that is the extra row.".formatted(quote(stop))
        : null;
  }

  private static @Nullable String describeStartRow(TracedScan scan, Evidence evidence) {
    byte[] start = scan.getStartRow();
    // For a forward scan, the client sends an exclusive start row as that key with a zero byte.
    if (areAllMissing(
        evidence,
        key -> Bytes.equals(scan.scan().includeStartRow() ? Bytes.padTail(key, 1) : key, start))) {
      return "starts just after %s, and that is the missing row. withStartRow(key) includes its key."
          .formatted(quote(evidence.comparison().findMissingKeys().getFirst()));
    }
    return scan.scan().includeStartRow()
            && evidence.comparison().countExpected() > 0
            && areAll(evidence.comparison().findExtraKeys(), key -> Bytes.equals(key, start))
        ? "scans from %s, which is the extra row. A start row is inclusive, unless it is set with withStartRow(key, false)."
            .formatted(quote(start))
        : null;
  }

  private static @Nullable String describeShortPrefix(TracedScan scan, Evidence evidence) {
    byte[] prefix = scan.getPrefix();
    List<byte[]> expectedKeys =
        evidence.comparison().expectedRows().stream().map(Comparison::getKey).toList();
    if (prefix.length == 0 || !areAll(expectedKeys, key -> isLonger(key, prefix))) {
      return null;
    }
    byte[] complete = Bytes.head(expectedKeys.getFirst(), prefix.length + 1);
    List<byte[]> extraKeys = evidence.comparison().findExtraKeys();
    return !Character.isLetterOrDigit(complete[prefix.length])
            && areAll(expectedKeys, key -> Bytes.startsWith(key, complete))
            && areAll(
                extraKeys, key -> Bytes.startsWith(key, prefix) && !Bytes.startsWith(key, complete))
        ? "scans the prefix %s, which the row %s has too. Include the separator: %s."
            .formatted(quote(prefix), quote(extraKeys.getFirst()), quote(complete))
        : null;
  }

  private static boolean isLonger(byte[] key, byte[] prefix) {
    return key.length > prefix.length && Bytes.startsWith(key, prefix);
  }

  private static boolean areAllMissing(Evidence evidence, Predicate<byte[]> condition) {
    return areAll(evidence.comparison().findMissingKeys(), condition);
  }

  private static boolean areAll(List<byte[]> keys, Predicate<byte[]> condition) {
    return !keys.isEmpty() && keys.stream().allMatch(condition);
  }
}
