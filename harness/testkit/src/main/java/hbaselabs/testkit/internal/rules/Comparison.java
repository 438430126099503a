package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.diagnostics.Mismatch;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Expected against actual. The rows are empty unless the assertion compared rows; the texts are
 * then those of their keys, columns and values.
 *
 * @param extraCells the cells of columns that an expected row should not have
 * @param missingCells the cells of columns that an actual row lacks
 */
record Comparison(
    List<List<Cell>> expectedRows,
    List<List<Cell>> actualRows,
    List<String> expectedTexts,
    List<String> actualTexts,
    List<List<Cell>> extraRows,
    List<List<Cell>> missingRows,
    List<Cell> extraCells,
    List<Cell> missingCells) {

  /** The two cells that one row and column have. */
  record CellPair(Cell expected, Cell actual) {}

  static Comparison of(Mismatch mismatch) {
    return switch (mismatch) {
      case Mismatch.OfRows(var expected, var actual) ->
          of(dropEmpty(expected), dropEmpty(actual), listTexts(expected), listTexts(actual));
      case Mismatch.OfValues(var expected, var actual) ->
          of(List.of(), List.of(), expected, actual);
      default -> of(List.of(), List.of(), List.of(), List.of());
    };
  }

  private static Comparison of(
      List<List<Cell>> expected,
      List<List<Cell>> actual,
      List<String> expectedTexts,
      List<String> actualTexts) {
    return new Comparison(
        expected,
        actual,
        expectedTexts,
        actualTexts,
        subtractRows(actual, expected),
        subtractRows(expected, actual),
        subtractCells(actual, expected),
        subtractCells(expected, actual));
  }

  boolean isOfRows() {
    return !expectedRows.isEmpty() || !actualRows.isEmpty();
  }

  /** Returns the number of rows or elements. One integer is taken to be such a count itself. */
  long countExpected() {
    return isOfRows() ? expectedRows.size() : count(expectedTexts);
  }

  long countActual() {
    return isOfRows() ? actualRows.size() : count(actualTexts);
  }

  boolean hasExtra() {
    return countActual() > countExpected() || !extraRows().isEmpty();
  }

  boolean hasMissing() {
    return countActual() < countExpected() || !missingRows().isEmpty();
  }

  List<byte[]> findExtraKeys() {
    return extraRows().stream().map(Comparison::getKey).toList();
  }

  List<byte[]> findMissingKeys() {
    return missingRows().stream().map(Comparison::getKey).toList();
  }

  /** Returns {@link #extraCells}, and then the cells of the extra rows. */
  Stream<Cell> findAllExtraCells() {
    return Stream.concat(extraCells.stream(), extraRows.stream().flatMap(List::stream));
  }

  /** Returns {@link #missingCells}, and then the cells of the missing rows. */
  Stream<Cell> findAllMissingCells() {
    return Stream.concat(missingCells.stream(), missingRows.stream().flatMap(List::stream));
  }

  /** Returns the cells that are in the right row and column, with a wrong value. */
  Stream<CellPair> findWrongValues() {
    Map<byte[], List<Cell>> actualByKey = indexByKey(actualRows);
    return expectedRows.stream()
        .flatMap(List::stream)
        .flatMap(expected ->
            findCell(actualByKey.getOrDefault(CellUtil.cloneRow(expected), List.of()), expected)
                .filter(actual -> !CellUtil.matchingValue(expected, actual))
                .map(actual -> new CellPair(expected, actual))
                .stream());
  }

  static byte[] getKey(List<Cell> row) {
    return CellUtil.cloneRow(row.getFirst());
  }

  static String formatColumn(Cell cell) {
    return Bytes.toStringBinary(CellUtil.cloneFamily(cell))
        + ":"
        + Bytes.toStringBinary(CellUtil.cloneQualifier(cell));
  }

  private long count(List<String> texts) {
    boolean isCount =
        Stream.of(expectedTexts, actualTexts)
            .allMatch(side -> side.size() == 1 && side.getFirst().matches("\\d{1,9}"));
    return isCount ? Long.parseLong(texts.getFirst()) : texts.size();
  }

  private static Optional<Cell> findCell(List<Cell> row, Cell sameColumn) {
    return row.stream().filter(cell -> CellUtil.matchingColumn(cell, sameColumn)).findFirst();
  }

  private static List<List<Cell>> subtractRows(List<List<Cell>> rows, List<List<Cell>> removed) {
    Set<byte[]> removedKeys = indexByKey(removed).keySet();
    return rows.stream().filter(row -> !removedKeys.contains(getKey(row))).toList();
  }

  private static List<Cell> subtractCells(List<List<Cell>> rows, List<List<Cell>> removed) {
    Map<byte[], List<Cell>> removedByKey = indexByKey(removed);
    return rows.stream()
        .flatMap(List::stream)
        .filter(cell ->
            Optional.ofNullable(removedByKey.get(CellUtil.cloneRow(cell)))
                .filter(row -> findCell(row, cell).isEmpty())
                .isPresent())
        .toList();
  }

  private static Map<byte[], List<Cell>> indexByKey(List<List<Cell>> rows) {
    Map<byte[], List<Cell>> rowsByKey = new TreeMap<>(Bytes.BYTES_COMPARATOR);
    rows.forEach(row -> rowsByKey.putIfAbsent(getKey(row), row));
    return rowsByKey;
  }

  private static List<List<Cell>> dropEmpty(List<List<Cell>> rows) {
    return rows.stream().filter(row -> !row.isEmpty()).toList();
  }

  private static List<String> listTexts(List<List<Cell>> rows) {
    return rows.stream()
        .flatMap(List::stream)
        .flatMap(cell ->
            Stream.of(
                CellUtil.cloneRow(cell), CellUtil.cloneQualifier(cell), CellUtil.cloneValue(cell)))
        .map(Bytes::toStringBinary)
        .toList();
  }
}
