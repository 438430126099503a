package hbaselabs.bulkload;

import hbaselabs.NotDoneYet;
import java.util.List;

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
    throw new NotDoneYet("09.1");
  }
}
