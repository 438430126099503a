package hbaselabs.testkit;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * An immutable row. Two rows are equal if their keys, columns and values are; timestamps are
 * ignored.
 */
public final class Row {
  private final byte[] key;
  private final List<Cell> cells;

  Row(byte[] key, List<Cell> cells) {
    this.key = key;
    this.cells = cells;
  }

  /** An empty Result becomes a row with an empty key and no cells. */
  public static Row of(Result result) {
    return new Row(
        Objects.requireNonNullElse(result.getRow(), new byte[0]),
        Objects.requireNonNullElse(result.listCells(), List.of()));
  }

  /** A cell's column, as {@code family:qualifier}. */
  public static String columnOf(Cell cell) {
    return Bytes.toStringBinary(CellUtil.cloneFamily(cell))
        + ":"
        + Bytes.toStringBinary(CellUtil.cloneQualifier(cell));
  }

  public byte[] key() {
    return key.clone();
  }

  /** The key in the shell's notation. */
  public String keyText() {
    return Bytes.toStringBinary(key);
  }

  /** In HBase's order: by family, by qualifier, newest first. */
  public List<Cell> cells() {
    return cells;
  }

  /** The newest value of {@code family:qualifier}. */
  public Optional<byte[]> value(String column) {
    byte[] name = Shell.key(column);
    for (Cell cell : cells) {
      if (hasColumn(cell, name)) {
        return Optional.of(CellUtil.cloneValue(cell));
      }
    }
    return Optional.empty();
  }

  /** Compares without copying, since an expected result can take a million calls. */
  static boolean hasColumn(Cell cell, byte[] column) {
    int colonIndex = cell.getFamilyLength();
    return column.length == colonIndex + 1 + cell.getQualifierLength()
        && column[colonIndex] == ':'
        && Bytes.equals(
            cell.getFamilyArray(), cell.getFamilyOffset(), colonIndex, column, 0, colonIndex)
        && Bytes.equals(
            cell.getQualifierArray(),
            cell.getQualifierOffset(),
            cell.getQualifierLength(),
            column,
            colonIndex + 1,
            cell.getQualifierLength());
  }

  /** The newest value of {@code family:qualifier}, as text. */
  public Optional<String> text(String column) {
    return value(column).map(Bytes::toString);
  }

  Row filterCells(Predicate<Cell> predicate) {
    return new Row(key, cells.stream().filter(predicate).toList());
  }

  /** Formats each cell as the shell's {@code scan} prints it after the key. */
  List<String> formatCells() {
    return cells.stream()
        .map(cell ->
            "column=%s, value=%s".formatted(columnOf(cell), Shell.show(CellUtil.cloneValue(cell))))
        .toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Row row
        && Arrays.equals(key, row.key)
        && cells.size() == row.cells.size()
        && IntStream.range(0, cells.size())
            .allMatch(i ->
                CellUtil.matchingColumn(cells.get(i), row.cells.get(i))
                    && CellUtil.matchingValue(cells.get(i), row.cells.get(i)));
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(key);
  }

  @Override
  public String toString() {
    return cells.isEmpty()
        ? "(an empty Result)"
        : Shell.show(key) + "  " + String.join("; ", formatCells());
  }
}
