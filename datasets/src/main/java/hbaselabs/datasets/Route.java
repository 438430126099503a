package hbaselabs.datasets;

import java.util.List;
import org.apache.commons.csv.CSVRecord;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * The number of flights from one US airport to another in 2008.
 *
 * <pre>
 * row key      origin#destination as text, such as ABE#ATL
 * info:count   4-byte int
 * </pre>
 *
 * <p>The origin and the destination are keys of {@link Airport}.
 */
public record Route(String origin, String destination, int count) implements TableRow {
  public static final byte[] INFO = Bytes.toBytes("info");
  public static final byte[] COUNT = Bytes.toBytes("count");

  // Java loads a nested class on first use, so the file is read once, and only if needed.
  private static final class RowsHolder {
    static final List<Route> ROWS = DataFile.ROUTES.readRows(Route::parseRecord);
  }

  /** Returns all 5,366 routes, in the file's order. */
  public static List<Route> all() {
    return RowsHolder.ROWS;
  }

  /** Returns a new Put for each row of {@link #all()}. */
  public static List<Put> puts() {
    return TableRow.puts(all());
  }

  /** Returns the row key. */
  public String key() {
    return origin + "#" + destination;
  }

  @Override
  public Put toPut() {
    return new Put(Bytes.toBytes(key())).addColumn(INFO, COUNT, Bytes.toBytes(count));
  }

  private static Route parseRecord(CSVRecord csvRecord) {
    return new Route(
        csvRecord.get("origin"),
        csvRecord.get("destination"),
        Integer.parseInt(csvRecord.get("count")));
  }
}
