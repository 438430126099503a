package hbaselabs.filters;

import hbaselabs.datasets.Weather;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.MultiRowRangeFilter;
import org.apache.hadoop.hbase.filter.MultiRowRangeFilter.RowRange;

/** Reads the weather of several trips at once. See {@link Weather} for the table. */
public final class TripWeather {
  /** Days in one location, both ends included. The last is not before the first. */
  public record Trip(String location, LocalDate first, LocalDate last) {}

  private final Table table;

  public TripWeather(Table table) {
    this.table = table;
  }

  /**
   * Reads the whole row of each day that is in any of the trips, once, in key order. A day that the
   * table lacks is left out.
   *
   * @param trips in any order; they may overlap, and there may be none
   */
  public List<Result> during(List<Trip> trips) throws IOException {
    // BEGIN 04.8
    if (trips.isEmpty()) {
      return List.of();
    }
    List<RowRange> ranges = new ArrayList<>();
    for (Trip trip : trips) {
      String keyPrefix = trip.location() + "#";
      ranges.add(new RowRange(keyPrefix + trip.first(), true, keyPrefix + trip.last(), true));
    }
    return Scans.readAll(table, new Scan().setFilter(new MultiRowRangeFilter(ranges)));
    // END 04.8
  }
}
