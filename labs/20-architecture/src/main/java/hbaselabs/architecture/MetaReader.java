package hbaselabs.architecture;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.HRegionLocation;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.TableNotFoundException;
import org.apache.hadoop.hbase.client.Connection;

/**
 * Finds the regions of enabled tables by scanning {@code hbase:meta} on each call. It uses no
 * RegionLocator, Admin or MetaTableAccessor to read it. Each server name has its start code.
 */
public final class MetaReader {
  private final Connection connection;

  /** The Connection is the caller's. */
  public MetaReader(Connection connection) {
    this.connection = connection;
  }

  /**
   * Returns the table's open regions with their servers, in the order of their start keys.
   *
   * @throws TableNotFoundException if the table does not exist
   */
  public List<HRegionLocation> listRegions(TableName table) throws IOException {
    throw new NotDoneYet("20.2");
  }

  /**
   * Returns the open region whose range contains {@code row}, with its server. The row need not
   * exist.
   *
   * @throws TableNotFoundException if the table does not exist
   */
  public HRegionLocation locateRow(TableName table, byte[] row) throws IOException {
    throw new NotDoneYet("20.2");
  }
}
