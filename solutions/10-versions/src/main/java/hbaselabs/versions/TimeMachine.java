package hbaselabs.versions;

import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Shows a product as it was at some moment in the past. */
public final class TimeMachine {
  private final Table table;

  public TimeMachine(Table table) {
    this.table = table;
  }

  /**
   * Reads the value that each column had at a moment. A cell written at that very millisecond
   * counts. A column that was first written later is left out.
   *
   * @return the values by qualifier; empty if the product did not exist yet
   */
  public Map<String, String> asOf(String product, Instant moment) throws IOException {
    // BEGIN 10.2
    // A time range excludes its end. Of the versions inside it, a Get returns the newest.
    Get get = new Get(Bytes.toBytes(product)).setTimeRange(0, moment.toEpochMilli() + 1);
    Map<String, String> values = new TreeMap<>();
    for (Cell cell : table.get(get).rawCells()) {
      values.put(
          Bytes.toString(CellUtil.cloneQualifier(cell)), Bytes.toString(CellUtil.cloneValue(cell)));
    }
    return values;
    // END 10.2
  }
}
