package hbaselabs.datasets;

import java.util.List;
import org.apache.hadoop.hbase.client.Put;

/** One row of an HBase table. */
public interface TableRow {
  /** Returns a new Put that writes the whole row. It sets no timestamp. */
  Put toPut();

  /** Returns a new Put for each row, in the same order. */
  static List<Put> puts(List<? extends TableRow> rows) {
    return rows.stream().map(TableRow::toPut).toList();
  }
}
