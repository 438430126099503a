package hbaselabs.scans;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

/** Reads the rows whose keys begin alike. */
public final class KeyPrefix {
  private final Table table;

  public KeyPrefix(Table table) {
    this.table = table;
  }

  /**
   * Reads the whole rows whose key begins with {@code prefix}, or is equal to it, in key order.
   *
   * @param prefix one byte or more, of any values; the array must not be changed
   */
  public List<Result> startingWith(byte[] prefix) throws IOException {
    throw new NotDoneYet("03.4");
  }
}
