package hbaselabs.crud;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Shows a row cell by cell, as the shell's {@code get} does. */
public final class CellLister {
  /** One cell, with its bytes decoded as UTF-8. */
  public record Entry(String family, String qualifier, long timestamp, String value) {}

  private final Table table;

  public CellLister(Table table) {
    this.table = table;
  }

  /**
   * Lists the newest cell of each of the row's columns, in HBase's order: by family, and then by
   * qualifier. A missing row gives an empty list.
   */
  public List<Entry> cellsOf(String key) throws IOException {
    // BEGIN 02.4
    Result row = table.get(new Get(Bytes.toBytes(key)));
    if (row.isEmpty()) {
      return List.of();
    }
    return row.listCells().stream()
        .map(cell ->
            new Entry(
                Bytes.toString(CellUtil.cloneFamily(cell)),
                Bytes.toString(CellUtil.cloneQualifier(cell)),
                cell.getTimestamp(),
                Bytes.toString(CellUtil.cloneValue(cell))))
        .toList();
    // END 02.4
  }
}
