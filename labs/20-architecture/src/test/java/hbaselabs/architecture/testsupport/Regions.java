package hbaselabs.architecture.testsupport;

import hbaselabs.testkit.Sandbox;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.FutureUtils;

/** Finds, changes and formats a table's regions, through the test's own Admin. */
public final class Regions {
  private Regions() {}

  /** Returns the open region that contains {@code row}. */
  public static RegionInfo findRegion(Sandbox hbase, TableName table, byte[] row)
      throws IOException {
    return hbase.admin().getRegions(table).stream()
        .filter(region -> region.containsRow(row))
        .findFirst()
        .orElseThrow();
  }

  /** Splits the region that contains {@code row} at that row. */
  public static void splitAt(Sandbox hbase, TableName table, byte[] row) throws IOException {
    byte[] regionName = findRegion(hbase, table, row).getRegionName();
    FutureUtils.get(hbase.admin().splitRegionAsync(regionName, row));
  }

  /** Formats a region's key range and the start of its encoded name. */
  public static String format(RegionInfo region) {
    return "['%s', '%s') %.6s"
        .formatted(
            Bytes.toStringBinary(region.getStartKey()),
            Bytes.toStringBinary(region.getEndKey()),
            region.getEncodedName());
  }
}
