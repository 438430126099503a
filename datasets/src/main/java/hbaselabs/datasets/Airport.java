package hbaselabs.datasets;

import java.util.List;
import org.apache.commons.csv.CSVRecord;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * An airport known to the US Federal Aviation Administration.
 *
 * <pre>
 * row key                           the iata field as text: SEA, 00M, 11IS
 * info:name, city, state, country   text
 * info:latitude, longitude          8-byte double, in degrees
 * </pre>
 *
 * <p>Twelve airports have the text {@code NA} as their city and state.
 */
public record Airport(
    String iata,
    String name,
    String city,
    String state,
    String country,
    double latitude,
    double longitude)
    implements TableRow {
  public static final byte[] INFO = Bytes.toBytes("info");
  public static final byte[] NAME = Bytes.toBytes("name");
  public static final byte[] CITY = Bytes.toBytes("city");
  public static final byte[] STATE = Bytes.toBytes("state");
  public static final byte[] COUNTRY = Bytes.toBytes("country");
  public static final byte[] LATITUDE = Bytes.toBytes("latitude");
  public static final byte[] LONGITUDE = Bytes.toBytes("longitude");

  // Java loads a nested class on first use, so the file is read once, and only if needed.
  private static final class RowsHolder {
    static final List<Airport> ROWS = DataFile.AIRPORTS.readRows(Airport::parseRecord);
  }

  /** Returns all 3,376 airports, in the file's order. */
  public static List<Airport> all() {
    return RowsHolder.ROWS;
  }

  /** Returns a new Put for each row of {@link #all()}. */
  public static List<Put> puts() {
    return TableRow.puts(all());
  }

  /** Returns the row key. */
  public String key() {
    return iata;
  }

  @Override
  public Put toPut() {
    return new Put(Bytes.toBytes(key()))
        .addColumn(INFO, NAME, Bytes.toBytes(name))
        .addColumn(INFO, CITY, Bytes.toBytes(city))
        .addColumn(INFO, STATE, Bytes.toBytes(state))
        .addColumn(INFO, COUNTRY, Bytes.toBytes(country))
        .addColumn(INFO, LATITUDE, Bytes.toBytes(latitude))
        .addColumn(INFO, LONGITUDE, Bytes.toBytes(longitude));
  }

  private static Airport parseRecord(CSVRecord csvRecord) {
    return new Airport(
        csvRecord.get("iata"),
        csvRecord.get("name"),
        csvRecord.get("city"),
        csvRecord.get("state"),
        csvRecord.get("country"),
        Double.parseDouble(csvRecord.get("latitude")),
        Double.parseDouble(csvRecord.get("longitude")));
  }
}
