package hbaselabs.bulkload;

import java.util.List;
import java.util.TreeSet;
import org.apache.hadoop.hbase.util.Bytes;

/** Chooses where a new table's regions begin, from a sample of the keys that it will hold. */
public final class SplitPoints {
  private SplitPoints() {}

  /**
   * Returns split points for {@code Admin.createTable}: in HBase's order, and none twice. They cut
   * the sample into this many regions of about equal size. Where the sample repeats a key so often
   * that two points would be equal, there are fewer regions.
   *
   * @param sample row keys in no order, at least as many as there are regions; none is empty
   * @param regions at least 2
   */
  public static byte[][] fromSample(List<byte[]> sample, int regions) {
    // BEGIN 09.1
    List<byte[]> sorted = sample.stream().sorted(Bytes.BYTES_COMPARATOR).toList();
    var points = new TreeSet<byte[]>(Bytes.BYTES_COMPARATOR);
    for (int region = 1; region < regions; region++) {
      points.add(sorted.get((int) ((long) region * sorted.size() / regions)));
    }
    return points.toArray(byte[][]::new);
    // END 09.1
  }
}
