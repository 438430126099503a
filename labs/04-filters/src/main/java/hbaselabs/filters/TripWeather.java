package hbaselabs.filters;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Weather;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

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
    throw new NotDoneYet("04.8");
  }
}
