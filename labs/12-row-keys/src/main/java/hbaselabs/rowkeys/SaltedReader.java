package hbaselabs.rowkeys;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

/**
 * Reads a salted table as if it had no salt. A row key is 9 bytes: a bucket from 0 to {@code
 * buckets - 1}, and then {@code Bytes.toBytes(id)} for a long id of zero or more. The bucket is a
 * hash of the id that you do not know. Ids have gaps.
 */
public final class SaltedReader {
  private final Table table;
  private final int buckets;

  public SaltedReader(Table table, int buckets) {
    this.table = table;
    this.buckets = buckets;
  }

  /**
   * Reads the whole rows with the lowest ids in a range, in order of id.
   *
   * @param from the lowest id, inclusive; zero or more
   * @param to the end of the range, exclusive; above {@code from}
   * @param limit the most rows to return; at least 1
   */
  public List<Result> read(long from, long to, int limit) throws IOException {
    throw new NotDoneYet("12.5");
  }
}
