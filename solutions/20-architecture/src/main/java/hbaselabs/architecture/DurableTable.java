package hbaselabs.architecture;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Durability;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

/** Two ways to write rows that survive a region server's crash, and an audit of what was lost. */
public final class DurableTable {
  private final Connection connection;
  private final TableName name;

  /**
   * The table's own durability setting may be anything, and must stay as it is. The Connection is
   * the caller's.
   */
  public DurableTable(Connection connection, TableName name) {
    this.connection = connection;
    this.name = name;
  }

  /** Stores a few rows without a flush. Once it returns, a server's crash loses none of them. */
  public void writeRows(List<Put> puts) throws IOException {
    // BEGIN 20.6
    putAll(puts, Durability.SYNC_WAL);
    // END 20.6
  }

  /**
   * Stores many rows, and writes none of them to the WAL. Once it returns, a server's crash loses
   * none of them.
   */
  public void importRows(List<Put> puts) throws IOException {
    // BEGIN 20.6
    putAll(puts, Durability.SKIP_WAL);
    try (Admin admin = connection.getAdmin()) {
      admin.flush(name);
    }
    // END 20.6
  }

  /**
   * Returns the row keys of the lost Puts, in the order of {@code acknowledged}. A Put is lost
   * unless each of its columns now has the value that it wrote.
   *
   * @param acknowledged the latest Put to each of some rows, with one cell for each of its columns
   */
  public List<byte[]> findLostRows(List<Put> acknowledged) throws IOException {
    // BEGIN 20.6
    try (Table table = connection.getTable(name)) {
      Result[] rows = table.get(acknowledged.stream().map(put -> new Get(put.getRow())).toList());
      return IntStream.range(0, rows.length)
          .filter(index -> !isStored(acknowledged.get(index), rows[index]))
          .mapToObj(index -> acknowledged.get(index).getRow())
          .toList();
    }
    // END 20.6
  }

  // BEGIN 20.6 helper
  private void putAll(List<Put> puts, Durability durability) throws IOException {
    puts.forEach(put -> put.setDurability(durability));
    try (Table table = connection.getTable(name)) {
      table.put(puts);
    }
  }

  private static boolean isStored(Put put, Result row) {
    return put.getFamilyCellMap().values().stream()
        .flatMap(List::stream)
        .allMatch(written -> hasValue(row, written));
  }

  private static boolean hasValue(Result row, Cell written) {
    Cell stored =
        row.getColumnLatestCell(CellUtil.cloneFamily(written), CellUtil.cloneQualifier(written));
    return stored != null && CellUtil.matchingValue(stored, written);
  }
  // END 20.6
}
