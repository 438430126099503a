package hbaselabs.start;

import hbaselabs.NotDoneYet;
import org.apache.hadoop.hbase.client.Put;

/** Describes a write, without sending it anywhere. */
public final class OneCell {
  private OneCell() {}

  /**
   * Returns a Put that holds one cell. All the text is stored as UTF-8.
   *
   * @param column as the shell writes it: the family, a colon, and the qualifier, which may be
   *     empty or have colons of its own
   */
  public static Put toPut(String row, String column, long timestamp, String value) {
    throw new NotDoneYet("00.5");
  }
}
