package hbaselabs.atomic;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Append;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * The stops that a parcel has passed. A row's key is the parcel's number, and its one cell {@code
 * info:trail} holds the stops as text, oldest first, each followed by {@code ;}.
 */
public final class ParcelTrail {
  public static final byte[] INFO = Bytes.toBytes("info");
  public static final byte[] TRAIL = Bytes.toBytes("trail");

  private final Table table;

  public ParcelTrail(Table table) {
    this.table = table;
  }

  /**
   * Adds a stop to the end of the trail, which may not exist yet. Other clients add stops too.
   *
   * @param stop not empty, and with no {@code ;}
   */
  public void add(String parcel, String stop) throws IOException {
    // BEGIN 11.5
    Append append =
        new Append(Bytes.toBytes(parcel)).addColumn(INFO, TRAIL, Bytes.toBytes(stop + ";"));
    // By default, the server returns the whole new value.
    table.append(append.setReturnResults(false));
    // END 11.5
  }

  /** Reads the stops, oldest first. An unknown parcel has none. */
  public List<String> stops(String parcel) throws IOException {
    // BEGIN 11.5
    byte[] trail = table.get(new Get(Bytes.toBytes(parcel))).getValue(INFO, TRAIL);
    return trail == null ? List.of() : List.of(Bytes.toString(trail).split(";"));
    // END 11.5
  }
}
