package hbaselabs.throughput;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** Reads all of a table's regions at the same time. The Connection is the caller's. */
public final class ParallelCount {
  private final Connection connection;
  private final TableName name;

  public ParallelCount(Connection connection, TableName name) {
    this.connection = connection;
    this.name = name;
  }

  /**
   * Counts the rows that have each value of a text column, with one scan for each region, each read
   * on a virtual thread. No Table is used by two threads. A row without the column is not counted.
   *
   * @throws IOException if any scan fails
   */
  public Map<String, Long> countByValue(byte[] family, byte[] qualifier)
      throws IOException, InterruptedException {
    throw new NotDoneYet("14.6");
  }
}
