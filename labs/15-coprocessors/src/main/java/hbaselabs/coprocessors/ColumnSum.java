package hbaselabs.coprocessors;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessor;
import org.apache.hadoop.hbase.coprocessor.RegionObserver;

/**
 * Adds up a column where its rows are. This class is both halves: {@link #of} runs on the client,
 * and the hooks that you add run in each region. Ordinary reads must work as before.
 */
public final class ColumnSum implements RegionCoprocessor, RegionObserver {
  /**
   * Sums the newest version of one column over the whole table. Values are 4-byte ints, and a row
   * may lack the column. The Connection is the caller's, and no region splits during the call.
   */
  public static long of(Connection connection, TableName name, byte[] family, byte[] qualifier)
      throws IOException {
    throw new NotDoneYet("15.5");
  }

  /** The object whose hooks HBase calls. */
  @Override
  public Optional<RegionObserver> getRegionObserver() {
    throw new NotDoneYet("15.5");
  }
}
