package hbaselabs.architecture;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.HRegionLocation;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.TableNotFoundException;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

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
    // BEGIN 20.2
    // A space sorts before each character that a table's name can have.
    byte[] stopRow = Bytes.toBytes(table + " ,,");
    Scan scan =
        new Scan()
            .withStartRow(createFirstKey(table))
            .withStopRow(stopRow)
            .addFamily(HConstants.CATALOG_FAMILY);
    List<HRegionLocation> locations = new ArrayList<>();
    try (Table meta = connection.getTable(TableName.META_TABLE_NAME);
        ResultScanner scanner = meta.getScanner(scan)) {
      for (Result metaRow : scanner) {
        RegionInfo region = parseRegion(metaRow);
        if (!region.isSplit()) {
          locations.add(new HRegionLocation(region, parseServer(metaRow)));
        }
      }
    }
    if (locations.isEmpty()) {
      throw new TableNotFoundException(table);
    }
    return locations;
    // END 20.2
  }

  /**
   * Returns the open region whose range contains {@code row}, with its server. The row need not
   * exist.
   *
   * @throws TableNotFoundException if the table does not exist
   */
  public HRegionLocation locateRow(TableName table, byte[] row) throws IOException {
    // BEGIN 20.2
    Scan scan =
        new Scan()
            .setReversed(true)
            .withStartRow(RegionInfo.createRegionName(table, row, HConstants.NINES, false))
            .withStopRow(createFirstKey(table))
            .addFamily(HConstants.CATALOG_FAMILY)
            // Not a limit: the first rows may be split parents.
            .setCaching(1);
    try (Table meta = connection.getTable(TableName.META_TABLE_NAME);
        ResultScanner scanner = meta.getScanner(scan)) {
      for (Result metaRow : scanner) {
        RegionInfo candidate = parseRegion(metaRow);
        if (!candidate.isSplit()) {
          return new HRegionLocation(candidate, parseServer(metaRow));
        }
      }
    }
    throw new TableNotFoundException(table);
    // END 20.2
  }

  // BEGIN 20.2 helper
  /** Returns a key that sorts before each of the table's regions. */
  private static byte[] createFirstKey(TableName table) {
    return Bytes.toBytes(table + ",,");
  }

  private static RegionInfo parseRegion(Result metaRow) {
    return RegionInfo.parseFromOrNull(
        metaRow.getValue(HConstants.CATALOG_FAMILY, HConstants.REGIONINFO_QUALIFIER));
  }

  private static ServerName parseServer(Result metaRow) {
    byte[] address = metaRow.getValue(HConstants.CATALOG_FAMILY, HConstants.SERVER_QUALIFIER);
    byte[] startCode = metaRow.getValue(HConstants.CATALOG_FAMILY, HConstants.STARTCODE_QUALIFIER);
    return ServerName.valueOf(Bytes.toString(address), Bytes.toLong(startCode));
  }
  // END 20.2
}
