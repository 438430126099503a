package hbaselabs.storage;

import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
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
    // BEGIN 21.5
    Get get = new Get(Bytes.toBytes(id)).addColumn(FAMILY, BODY);
    return Optional.ofNullable(table.get(get).getValue(FAMILY, BODY)).map(Bytes::toString);
    // END 21.5
  }

  /**
   * Returns the total length of all bodies in bytes, for a nightly report. It adds no data block to
   * the block cache, and evicts none.
   */
  public long sumBodyBytes() throws IOException {
    // BEGIN 21.5
    Scan scan = new Scan().addColumn(FAMILY, BODY).setCacheBlocks(false);
    try (ResultScanner scanner = table.getScanner(scan)) {
      long byteCount = 0;
      for (Result row : scanner) {
        byteCount += row.getColumnLatestCell(FAMILY, BODY).getValueLength();
      }
      return byteCount;
    }
    // END 21.5
  }
}
