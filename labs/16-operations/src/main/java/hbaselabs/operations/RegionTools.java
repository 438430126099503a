package hbaselabs.operations;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.concurrent.ExecutionException;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;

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
    throw new NotDoneYet("16.3");
  }

  /**
   * Joins the region that begins at this key with the region before it. Does nothing if no region
   * begins there.
   *
   * @param key not empty
   */
  public void mergeAt(byte[] key) throws IOException, InterruptedException, ExecutionException {
    throw new NotDoneYet("16.3");
  }

  /** Moves the region that holds this key, and no other, to this server. */
  public void move(byte[] key, ServerName server) throws IOException {
    throw new NotDoneYet("16.3");
  }
}
