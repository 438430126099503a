package hbaselabs.operations;

import java.io.IOException;
import java.util.concurrent.ExecutionException;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.util.Bytes;

/** Changes where a table's regions begin, and where they run. Each method returns when done. */
public final class RegionTools {
  private final Admin admin;
  private final TableName table;

  public RegionTools(Admin admin, TableName table) {
    this.admin = admin;
    this.table = table;
  }

  /** Makes a region begin at this key. Does nothing if one already does. */
  public void splitAt(byte[] key) throws IOException, InterruptedException, ExecutionException {
    // BEGIN 16.3
    RegionInfo region = findRegion(key);
    if (!Bytes.equals(region.getStartKey(), key)) {
      admin.splitRegionAsync(region.getRegionName(), key).get();
    }
    // END 16.3
  }

  /**
   * Joins the region that begins at this key with the region before it. Does nothing if no region
   * begins there.
   *
   * @param key not empty
   */
  public void mergeAt(byte[] key) throws IOException, InterruptedException, ExecutionException {
    // BEGIN 16.3
    for (RegionInfo previous : admin.getRegions(table)) {
      if (Bytes.equals(previous.getEndKey(), key)) {
        byte[][] adjacentRegions = {previous.getRegionName(), findRegion(key).getRegionName()};
        admin.mergeRegionsAsync(adjacentRegions, false).get();
      }
    }
    // END 16.3
  }

  /** Moves the region that holds this key, and no other, to this server. */
  public void move(byte[] key, ServerName server) throws IOException {
    // BEGIN 16.3
    admin.move(findRegion(key).getEncodedNameAsBytes(), server);
    // END 16.3
  }

  // BEGIN 16.3 helper
  private RegionInfo findRegion(byte[] key) throws IOException {
    return admin.getRegions(table).stream()
        .filter(region -> region.containsRow(key))
        .findFirst()
        .orElseThrow();
  }
  // END 16.3
}
