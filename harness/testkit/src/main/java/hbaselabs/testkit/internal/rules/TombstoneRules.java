package hbaselabs.testkit.internal.rules;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Put;

/**
 * Cells whose timestamp is a record's own time, against tombstones. A rule fires only if that time
 * is what the result lacks, or should lack.
 */
final class TombstoneRules {
  /**
   * The trace has no server times. A time further from now than this is before or after them all.
   */
  private static final Duration CLOCK_MARGIN = Duration.ofDays(1);

  static final List<Rule> RULES =
      List.of(
          new Rule(
              "put-under-tombstone",
              Lesson.SOCIAL_FEED,
              Evidence::isWrongResult,
              TombstoneRules::findHiddenCells),
          new Rule(
              "future-cell-survives-delete",
              Lesson.SOCIAL_FEED,
              Evidence::isWrongResult,
              TombstoneRules::findSurvivingCells));

  /** A cell that a Put wrote, with the test's mutations before and after that Put. */
  private record Write(Cell cell, List<Mutation> earlier, List<Mutation> later) {}

  private TombstoneRules() {}

  private static Stream<Finding> findHiddenCells(Evidence evidence) {
    long minServerTime = System.currentTimeMillis() - CLOCK_MARGIN.toMillis();
    Comparison comparison = evidence.comparison();
    return findWrites(
            evidence,
            time ->
                Collections.frequency(comparison.expectedTexts(), Long.toString(time))
                    > Collections.frequency(comparison.actualTexts(), Long.toString(time)))
        .filter(write ->
            findTombstoneTimes(write.earlier(), write.cell())
                .map(time -> time == HConstants.LATEST_TIMESTAMP ? minServerTime : time)
                .anyMatch(time -> time >= write.cell().getTimestamp()))
        .map(write ->
            Finding.of(
                "Your code deletes a cell, and later puts it with the timestamp %d. A tombstone hides every cell up to its own timestamp, even one that is written later. Keep the time in the key or the value, and let the server stamp the cell."
                    .formatted(write.cell().getTimestamp())));
  }

  private static Stream<Finding> findSurvivingCells(Evidence evidence) {
    long maxServerTime = System.currentTimeMillis() + CLOCK_MARGIN.toMillis();
    return findWrites(evidence, time -> time > maxServerTime && evidence.shows("=" + time + "\\b"))
        .filter(write ->
            findTombstoneTimes(write.later(), write.cell())
                .distinct()
                .boxed()
                .toList()
                .equals(List.of(HConstants.LATEST_TIMESTAMP)))
        .map(write ->
            Finding.of(
                "Your code puts a cell with the timestamp %d, which is in the future, and deletes it with no timestamp. The tombstone gets the server's time, and hides no later cell. Keep the time in the key or the value, and let the server stamp the cell."
                    .formatted(write.cell().getTimestamp())));
  }

  private static Stream<Write> findWrites(Evidence evidence, LongPredicate isTimestampRelevant) {
    List<Mutation> mutations = evidence.findOperations(Mutation.class).toList();
    return IntStream.range(0, mutations.size())
        .filter(index -> mutations.get(index) instanceof Put)
        .boxed()
        .flatMap(index ->
            WriteRules.listCells(mutations.get(index))
                .filter(cell -> isTimestampRelevant.test(cell.getTimestamp()))
                .map(cell ->
                    new Write(
                        cell,
                        mutations.subList(0, index),
                        mutations.subList(index + 1, mutations.size()))));
  }

  /** Returns the timestamp of each tombstone for the row, family or column of {@code cell}. */
  private static LongStream findTombstoneTimes(List<Mutation> mutations, Cell cell) {
    return mutations.stream()
        .filter(mutation ->
            mutation instanceof Delete && CellUtil.matchingRows(cell, mutation.getRow()))
        .flatMapToLong(delete ->
            delete.isEmpty()
                ? LongStream.of(delete.getTimestamp())
                : WriteRules.listCells(delete)
                    .filter(marker -> isTombstoneFor(marker, cell))
                    .mapToLong(Cell::getTimestamp));
  }

  private static boolean isTombstoneFor(Cell marker, Cell cell) {
    return switch (marker.getType()) {
      case DeleteFamily -> CellUtil.matchingFamily(marker, cell);
      case DeleteColumn -> CellUtil.matchingColumn(marker, cell);
      case Delete ->
          CellUtil.matchingColumn(marker, cell) && marker.getTimestamp() == cell.getTimestamp();
      case Put, DeleteFamilyVersion -> false;
    };
  }
}
