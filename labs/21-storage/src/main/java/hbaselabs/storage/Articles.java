package hbaselabs.storage;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** A news site's articles. The row key is an id, and every row has {@code a:body}, as UTF-8. */
public final class Articles {
  public static final byte[] FAMILY = Bytes.toBytes("a");
  public static final byte[] BODY = Bytes.toBytes("body");

  private final Table table;

  public Articles(Table table) {
    this.table = table;
  }

  /**
   * Returns an article's body, or empty if there is no such article. Visitors ask for the same
   * articles again and again, so its block must be in the server's block cache afterwards.
   */
  public Optional<String> findBody(String id) throws IOException {
    throw new NotDoneYet("21.5");
  }

  /**
   * Returns the total length of all bodies in bytes, for a nightly report. It adds no data block to
   * the block cache, and evicts none.
   */
  public long sumBodyBytes() throws IOException {
    throw new NotDoneYet("21.5");
  }
}
