package hbaselabs.rowkeys;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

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
    // BEGIN 12.5
    List<Result> candidates = new ArrayList<>();
    for (int bucket = 0; bucket < buckets; bucket++) {
      // Any one bucket may hold all of the answer, so each gets the full limit.
      Scan scan =
          new Scan()
              .withStartRow(buildKey(bucket, from))
              .withStopRow(buildKey(bucket, to))
              .setLimit(limit);
      try (ResultScanner scanner = table.getScanner(scan)) {
        scanner.forEach(candidates::add);
      }
    }
    return candidates.stream()
        .sorted(Comparator.comparingLong(SaltedReader::parseId))
        .limit(limit)
        .toList();
    // END 12.5
  }

  // BEGIN 12.5 helper
  private static byte[] buildKey(int bucket, long id) {
    return Bytes.add(new byte[] {(byte) bucket}, Bytes.toBytes(id));
  }

  private static long parseId(Result row) {
    return Bytes.toLong(row.getRow(), 1);
  }
  // END 12.5
}
