package hbaselabs.testkit;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellComparator;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.util.Bytes;

/** An immutable list of rows, with operations for computing an expected result without HBase. */
public final class Rows extends AbstractList<Row> implements RandomAccess {
  private final List<Row> rows;

  private Rows(List<Row> rows) {
    this.rows = rows;
  }

  /** Converts results, keeping their order. */
  public static Rows of(Iterable<Result> results) {
    List<Row> rows = new ArrayList<>();
    results.forEach(result -> rows.add(Row.of(result == null ? Result.EMPTY_RESULT : result)));
    return new Rows(rows);
  }

  /**
   * Returns what a scan would find after these puts: sorted, with the newest value of each column.
   */
  public static Rows written(List<Put> puts) {
    SortedMap<byte[], List<Cell>> byRow = new TreeMap<>(Bytes::compareTo);
    // Reversed before a stable sort, so that of two cells with one timestamp the later comes first.
    for (Put put : puts.reversed()) {
      for (List<Cell> family : put.getFamilyCellMap().values()) {
        byRow.computeIfAbsent(put.getRow(), _ -> new ArrayList<>()).addAll(family.reversed());
      }
    }
    List<Row> rows = new ArrayList<>();
    byRow.forEach((key, cells) -> rows.add(new Row(key, keepNewestCells(cells))));
    return new Rows(rows);
  }

  private static List<Cell> keepNewestCells(List<Cell> cells) {
    cells.sort(CellComparator.getInstance());
    List<Cell> newest = new ArrayList<>();
    for (Cell cell : cells) {
      if (newest.isEmpty() || !CellUtil.matchingColumn(newest.getLast(), cell)) {
        newest.add(cell);
      }
    }
    return newest;
  }

  /** See {@link #written(List)}. */
  public static Rows written(Put... puts) {
    return written(List.of(puts));
  }

  public static Rows none() {
    return new Rows(List.of());
  }

  public Rows where(Predicate<Row> predicate) {
    return new Rows(rows.stream().filter(predicate).toList());
  }

  /** The rows at or after this key. */
  public Rows from(byte[] key) {
    return where(row -> Bytes.compareTo(row.key(), key) >= 0);
  }

  /** The rows strictly before this key. */
  public Rows before(byte[] key) {
    return where(row -> Bytes.compareTo(row.key(), key) < 0);
  }

  /** The first {@code count} rows, or all if there are fewer. */
  public Rows first(int count) {
    return new Rows(rows.subList(0, Math.min(count, size())));
  }

  /** The last {@code count} rows, or all if there are fewer. */
  public Rows last(int count) {
    return skip(Math.max(0, size() - count));
  }

  public Rows skip(int count) {
    return new Rows(rows.subList(Math.min(count, size()), size()));
  }

  @Override
  public Rows reversed() {
    return new Rows(rows.reversed());
  }

  /** Keeps only the matching cells. As in HBase, a row with no cells is dropped. */
  public Rows keepingCells(Predicate<Cell> predicate) {
    return new Rows(
        rows.stream()
            .map(row -> row.filterCells(predicate))
            .filter(row -> !row.cells().isEmpty())
            .toList());
  }

  /** Keeps only these families ({@code info}) and columns ({@code info:name}). */
  public Rows keeping(String... columns) {
    List<byte[]> names = Stream.of(columns).map(Shell::key).toList();
    return keepingCells(cell ->
        names.stream()
            .anyMatch(name -> Row.hasColumn(cell, name) || CellUtil.matchingFamily(cell, name)));
  }

  public int cellCount() {
    return rows.stream().mapToInt(row -> row.cells().size()).sum();
  }

  public List<byte[]> keys() {
    return rows.stream().map(Row::key).toList();
  }

  /** The keys in the shell's notation, which unlike byte arrays can be compared with equals. */
  public List<String> keyTexts() {
    return rows.stream().map(Row::keyText).toList();
  }

  @Override
  public Row get(int index) {
    return rows.get(index);
  }

  @Override
  public int size() {
    return rows.size();
  }
}
