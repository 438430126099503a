package hbaselabs.scans;

import java.io.IOException;
import java.util.function.Consumer;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Shows everything that a table of text holds. */
public final class TableDump {
  private final Table table;

  public TableDump(Table table) {
    this.table = table;
  }

  /**
   * Gives {@code out} one line for each cell of the table, in the order of a scan. A line looks
   * like {@code rk01 base_info:name=amara}. Keys, columns and values are all UTF-8 text.
   *
   * @param out takes each line, as {@code System.out::println} does; it may throw, which ends the
   *     scan and is passed on to the caller
   */
  public void print(Consumer<String> out) throws IOException {
    // BEGIN 03.1
    try (ResultScanner scanner = table.getScanner(new Scan())) {
      for (Result row : scanner) {
        for (Cell cell : row.rawCells()) {
          out.accept(formatCell(cell));
        }
      }
    }
    // END 03.1
  }

  // BEGIN 03.1 helper
  private static String formatCell(Cell cell) {
    return "%s %s:%s=%s"
        .formatted(
            Bytes.toString(CellUtil.cloneRow(cell)),
            Bytes.toString(CellUtil.cloneFamily(cell)),
            Bytes.toString(CellUtil.cloneQualifier(cell)),
            Bytes.toString(CellUtil.cloneValue(cell)));
  }
  // END 03.1
}
