package hbaselabs.testkit.internal.rules;

import static hbaselabs.testkit.internal.rules.Finding.quote;

import hbaselabs.testkit.internal.trace.TracedCall;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;

/** Puts and Deletes, against what the table holds afterwards. */
final class WriteRules {
  static final List<Rule> RULES =
      List.of(
          new Rule(
              "unflushed-mutator",
              Lesson.THROUGHPUT,
              Evidence::isWrongResult,
              WriteRules::findOpenMutators),
          new Rule(
              "empty-value-is-a-cell",
              Lesson.CRUD,
              Evidence::isWrongResult,
              WriteRules::findEmptyValues),
          new Rule(
              "delete-hides-put",
              Lesson.VERSIONS,
              Evidence::isWrongResult,
              WriteRules::findMaskedPuts),
          new Rule(
              "delete-newest-version",
              Lesson.CRUD,
              Evidence::isWrongResult,
              WriteRules::findSingleVersionDeletes),
          new Rule(
              "same-key-overwrites",
              Lesson.ROW_KEYS,
              WriteRules::hasTooFewRows,
              WriteRules::findOverwrites));

  private WriteRules() {}

  private static boolean hasTooFewRows(Evidence evidence) {
    return evidence.comparison().countActual() < evidence.comparison().countExpected();
  }

  private static Stream<Finding> findOpenMutators(Evidence evidence) {
    return Stream.ofNullable(evidence.context())
        .filter(_ -> !evidence.code().calls("flush"))
        .flatMap(context -> context.getResourceTracker().getOpenResources().stream())
        .filter(open -> open.typeName().equals("BufferedMutator") && open.sourceLocation() != null)
        .map(open ->
            Finding.at(
                open.sourceLocation(),
                "opens a BufferedMutator that is neither flushed nor closed. mutate() only fills a buffer on the client, so the last writes were never sent."));
  }

  private static Stream<Finding> findEmptyValues(Evidence evidence) {
    return evidence
        .comparison()
        .findAllExtraCells()
        .filter(cell -> cell.getValueLength() == 0)
        .filter(cell ->
            listCells(evidence, Put.class)
                .anyMatch(written ->
                    written.getValueLength() == 0 && CellUtil.matchingColumn(written, cell)))
        .map(cell ->
            Finding.at(
                evidence.locate("addColumn"),
                "puts a null or empty value in %s of row %s. HBase stores that as a cell like any other. A missing value is no cell: leave it out of the Put, or remove it with a Delete."
                    .formatted(Comparison.formatColumn(cell), quote(CellUtil.cloneRow(cell)))));
  }

  private static Stream<Finding> findMaskedPuts(Evidence evidence) {
    Comparison comparison = evidence.comparison();
    // A value that the code read back has no cells, so the candidates are those of the last write.
    Stream<Cell> candidates =
        comparison.isOfRows()
            ? comparison.findAllMissingCells()
            : listCellsOfLastWrite(evidence, Put.class).filter(_ -> evidence.hasMissing());
    return candidates
        .filter(missing -> isDeletedAndPutInOneCall(evidence, missing))
        .map(missing ->
            Finding.at(
                evidence.locate("Delete"),
                "sends a Delete and a Put for %s of row %s in one call, so both get one timestamp. A tombstone hides every cell up to its own timestamp, in whatever order they were sent. Delete only the columns that the Put does not write."
                    .formatted(
                        Comparison.formatColumn(missing), quote(CellUtil.cloneRow(missing)))));
  }

  private static boolean isDeletedAndPutInOneCall(Evidence evidence, Cell cell) {
    byte[] family = CellUtil.cloneFamily(cell);
    byte[] qualifier = CellUtil.cloneQualifier(cell);
    return evidence.getCalls().stream()
        .map(call ->
            call.getOperations().stream()
                .filter(operation ->
                    operation instanceof Mutation mutation
                        && CellUtil.matchingRows(cell, mutation.getRow()))
                .toList())
        .anyMatch(mutations ->
            mutations.stream()
                    .anyMatch(mutation -> mutation instanceof Put put && put.has(family, qualifier))
                && mutations.stream()
                    .anyMatch(
                        mutation -> mutation instanceof Delete delete && covers(delete, cell)));
  }

  private static boolean covers(Delete delete, Cell cell) {
    return (delete.isEmpty() && delete.getTimestamp() == HConstants.LATEST_TIMESTAMP)
        || listCells(delete)
            .filter(marker -> marker.getTimestamp() == HConstants.LATEST_TIMESTAMP)
            .anyMatch(marker ->
                marker.getType() == Cell.Type.DeleteFamily
                    ? CellUtil.matchingFamily(marker, cell)
                    : CellUtil.matchingColumn(marker, cell));
  }

  private static Stream<Finding> findSingleVersionDeletes(Evidence evidence) {
    Comparison comparison = evidence.comparison();
    List<Cell> extraCells = comparison.findAllExtraCells().toList();
    Stream<Cell> markers =
        comparison.isOfRows()
            ? listCells(evidence, Delete.class)
                .filter(marker ->
                    extraCells.stream().anyMatch(cell -> CellUtil.matchingRowColumn(cell, marker)))
            : listCellsOfLastWrite(evidence, Delete.class)
                .filter(marker -> leavesOlderVersion(evidence, marker));
    return markers
        .filter(marker -> marker.getType() == Cell.Type.Delete)
        .map(marker ->
            Finding.at(
                evidence.locate("addColumn"),
                "deletes %s with Delete.addColumn, which deletes one version and uncovers the one before it. addColumns deletes every version."
                    .formatted(Comparison.formatColumn(marker))));
  }

  /** Whether the code put more versions in the marker's column than it deleted. */
  private static boolean leavesOlderVersion(Evidence evidence, Cell marker) {
    Predicate<Cell> isSameColumn = cell -> CellUtil.matchingRowColumn(cell, marker);
    return !evidence.hasMissing()
        && listCells(evidence, Put.class).filter(isSameColumn).count()
            > listCells(evidence, Delete.class).filter(isSameColumn).count();
  }

  /** Returns the cells of the last call that wrote, if it has mutations of this type. */
  private static Stream<Cell> listCellsOfLastWrite(
      Evidence evidence, Class<? extends Mutation> type) {
    return evidence.getCalls().reversed().stream()
        .map(TracedCall::getOperations)
        .filter(operations -> operations.stream().anyMatch(Mutation.class::isInstance))
        .limit(1)
        .flatMap(List::stream)
        .filter(type::isInstance)
        .map(type::cast)
        .flatMap(WriteRules::listCells);
  }

  private static Stream<Finding> findOverwrites(Evidence evidence) {
    Map<String, Cell> firstCells = new HashMap<>();
    List<Cell> cells = listCells(evidence, Put.class).toList();
    long writtenRowCount =
        cells.stream()
            .map(cell -> Bytes.toStringBinary(CellUtil.cloneRow(cell)))
            .distinct()
            .count();
    return cells.stream()
        .filter(_ -> writtenRowCount == evidence.comparison().countActual())
        .filter(cell -> {
          Cell first =
              firstCells.putIfAbsent(
                  quote(CellUtil.cloneRow(cell)) + Comparison.formatColumn(cell), cell);
          return first != null
              && CellUtil.matchingRows(first, cell)
              && first.getTimestamp() == cell.getTimestamp()
              && !CellUtil.matchingValue(first, cell);
        })
        .map(cell ->
            Finding.at(
                evidence.locate("Put"),
                "puts different values in %s of one row, %s. A Put to an existing key replaces its value with no error, so each record needs a row key of its own."
                    .formatted(Comparison.formatColumn(cell), quote(CellUtil.cloneRow(cell)))));
  }

  static Stream<Cell> listCells(Evidence evidence, Class<? extends Mutation> type) {
    return evidence.findOperations(type).flatMap(WriteRules::listCells);
  }

  static Stream<Cell> listCells(Mutation mutation) {
    return mutation.getFamilyCellMap().values().stream().flatMap(List::stream);
  }
}
