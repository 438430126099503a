package hbaselabs.datasets;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.apache.commons.csv.CSVRecord;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * One day's weather in Seattle or New York, from 2012 to 2015.
 *
 * <pre>
 * row key                location#yyyy-MM-dd as text, such as Seattle#2012-01-01
 * w:temp_max, temp_min   4-byte int, tenths of a degree Celsius; can be negative
 * w:precipitation        4-byte int, tenths of a millimetre
 * w:wind                 4-byte int, the wind speed in tenths (of km/h, says the source)
 * w:weather              text: drizzle, fog, rain, snow or sun
 * </pre>
 *
 * <p>The record's numbers are in tenths too: a {@code tempMax} of 128 means 12.8 degrees.
 */
public record Weather(
    String location,
    LocalDate date,
    int precipitation,
    int tempMax,
    int tempMin,
    int wind,
    String weather)
    implements TableRow {
  public static final byte[] W = Bytes.toBytes("w");
  public static final byte[] TEMP_MAX = Bytes.toBytes("temp_max");
  public static final byte[] TEMP_MIN = Bytes.toBytes("temp_min");
  public static final byte[] PRECIPITATION = Bytes.toBytes("precipitation");
  public static final byte[] WIND = Bytes.toBytes("wind");
  public static final byte[] WEATHER = Bytes.toBytes("weather");

  // Java loads a nested class on first use, so the file is read once, and only if needed.
  private static final class RowsHolder {
    static final List<Weather> ROWS = DataFile.WEATHER.readRows(Weather::parseRecord);
  }

  /** Returns all 2,922 days in the file's order. That is not key order: Seattle comes first. */
  public static List<Weather> all() {
    return RowsHolder.ROWS;
  }

  /** Returns a new Put for each row of {@link #all()}. */
  public static List<Put> puts() {
    return TableRow.puts(all());
  }

  /** Returns the row key. */
  public String key() {
    return location + "#" + date;
  }

  @Override
  public Put toPut() {
    return new Put(Bytes.toBytes(key()))
        .addColumn(W, TEMP_MAX, Bytes.toBytes(tempMax))
        .addColumn(W, TEMP_MIN, Bytes.toBytes(tempMin))
        .addColumn(W, PRECIPITATION, Bytes.toBytes(precipitation))
        .addColumn(W, WIND, Bytes.toBytes(wind))
        .addColumn(W, WEATHER, Bytes.toBytes(weather));
  }

  private static Weather parseRecord(CSVRecord csvRecord) {
    return new Weather(
        csvRecord.get("location"),
        LocalDate.parse(csvRecord.get("date")),
        parseTenths(csvRecord.get("precipitation")),
        parseTenths(csvRecord.get("temp_max")),
        parseTenths(csvRecord.get("temp_min")),
        parseTenths(csvRecord.get("wind")),
        csvRecord.get("weather"));
  }

  private static int parseTenths(String decimal) {
    return new BigDecimal(decimal).movePointRight(1).intValueExact();
  }
}
