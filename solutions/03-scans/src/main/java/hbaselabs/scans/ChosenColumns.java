package hbaselabs.scans;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Reads some of a table's families and columns, and leaves the rest on the servers. */
public final class ChosenColumns {
  private final Table table;

  public ChosenColumns(Table table) {
    this.table = table;
  }

  /**
   * Reads the chosen cells of every row that has any, in key order.
   *
   * @param choices at least one, in any order. Each is a whole family, such as {@code extra_info},
   *     or one column, such as {@code base_info:name}. A qualifier may itself contain colons. If a
   *     family and one of its columns are both chosen, the whole family is read.
   */
  public List<Result> read(List<String> choices) throws IOException {
    // BEGIN 03.2
    Scan scan = new Scan();
    for (String choice : choices) {
      String[] parts = choice.split(":", 2);
      byte[] family = Bytes.toBytes(parts[0]);
      if (parts.length == 1) {
        scan.addFamily(family);
      } else if (!choices.contains(parts[0])) {
        // After addFamily, addColumn would narrow the family to this one column.
        scan.addColumn(family, Bytes.toBytes(parts[1]));
      }
    }
    List<Result> rows = new ArrayList<>();
    try (ResultScanner scanner = table.getScanner(scan)) {
      scanner.forEach(rows::add);
    }
    return rows;
    // END 03.2
  }
}
