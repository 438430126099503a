package hbaselabs.admin;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** Creates tables whose row keys begin with a two-digit bucket, as in {@code 07_lina}. */
public final class PreSplitter {
  private final Connection connection;

  public PreSplitter(Connection connection) {
    this.connection = connection;
  }

  /**
   * Creates a table with one family, and with exactly one region for each bucket. With 3 buckets,
   * all keys begin with {@code 00_}, {@code 01_} or {@code 02_}.
   *
   * @param name a table that does not exist yet
   * @param buckets from 1 to 100
   */
  public void create(TableName name, String family, int buckets) throws IOException {
    throw new NotDoneYet("01.6");
  }
}
