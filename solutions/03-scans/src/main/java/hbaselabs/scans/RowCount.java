package hbaselabs.scans;

import java.io.IOException;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.FilterList;
import org.apache.hadoop.hbase.filter.FirstKeyOnlyFilter;
import org.apache.hadoop.hbase.filter.KeyOnlyFilter;

/** Counts rows without fetching them. */
public final class RowCount {
  private final Table table;

  public RowCount(Table table) {
    this.table = table;
  }

  /** Counts the rows of the table, whatever families and columns each has. */
  public long count() throws IOException {
    // BEGIN 03.6
    Scan scan = new Scan().setFilter(new FilterList(new FirstKeyOnlyFilter(), new KeyOnlyFilter()));
    // Blocks that are read only once should not evict other readers' blocks from the cache.
    scan.setCacheBlocks(false);
    long rowCount = 0;
    try (ResultScanner scanner = table.getScanner(scan)) {
      for (Result _ : scanner) {
        rowCount++;
      }
    }
    return rowCount;
    // END 03.6
  }
}
