package hbaselabs.scans;

import hbaselabs.datasets.Weather;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Reads the latest weather of one location. See {@link Weather} for the table. */
public final class LatestDays {
  private final Table table;

  public LatestDays(Table table) {
    this.table = table;
  }

  /**
   * Reads the whole rows of this location's last {@code count} days, newest first. There are fewer
   * if the table has fewer. Days can be missing, and each location has its own last day.
   *
   * @param location the part of the key before {@code #}, such as {@code Seattle}
   * @param count at least 1
   */
  public List<Result> of(String location, int count) throws IOException {
    // BEGIN 03.5
    // '$' is the byte after '#', so the location's keys are all between these two.
    byte[] lowerBound = Bytes.toBytes(location + "#");
    byte[] upperBound = Bytes.toBytes(location + "$");
    Scan scan =
        new Scan()
            .setReversed(true)
            .withStartRow(upperBound, false)
            .withStopRow(lowerBound)
            .setLimit(count);
    List<Result> days = new ArrayList<>();
    try (ResultScanner scanner = table.getScanner(scan)) {
      scanner.forEach(days::add);
    }
    return days;
    // END 03.5
  }
}
