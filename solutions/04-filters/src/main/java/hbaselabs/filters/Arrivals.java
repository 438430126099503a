package hbaselabs.filters;

import hbaselabs.datasets.Route;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.FuzzyRowFilter;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.Pair;

/**
 * Finds routes by the second half of their key. Every key is two codes of 3 characters with {@code
 * #} between them, such as {@code LAX#SEA}. See {@link Route} for the table.
 */
public final class Arrivals {
  private final Table table;

  public Arrivals(Table table) {
    this.table = table;
  }

  /**
   * Reads the whole rows of the routes that end at this airport, in key order.
   *
   * @param destination 3 capital letters or digits
   */
  public List<Result> at(String destination) throws IOException {
    // BEGIN 04.9
    byte[] pattern = Bytes.toBytes("???#" + destination);
    byte[] wildcardMask = {1, 1, 1, 0, 0, 0, 0};
    var filter = new FuzzyRowFilter(List.of(new Pair<>(pattern, wildcardMask)));
    return Scans.readAll(table, new Scan().setFilter(filter));
    // END 04.9
  }
}
