package hbaselabs.start;

import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;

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
    // BEGIN 00.5
    // A family's name cannot have a colon, so the first one ends it.
    String[] parts = column.split(":", 2);
    return new Put(Bytes.toBytes(row))
        .addColumn(
            Bytes.toBytes(parts[0]), Bytes.toBytes(parts[1]), timestamp, Bytes.toBytes(value));
    // END 00.5
  }
}
