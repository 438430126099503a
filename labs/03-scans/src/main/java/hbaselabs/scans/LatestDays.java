package hbaselabs.scans;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Weather;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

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
    throw new NotDoneYet("03.5");
  }
}
