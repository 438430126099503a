package hbaselabs.filters;

import hbaselabs.datasets.User;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.Filter;
import org.apache.hadoop.hbase.filter.SingleColumnValueFilter;
import org.apache.hadoop.hbase.util.Bytes;

/** Finds users by {@code extra_info:city}. See {@link User} for the table. */
public final class CitySearch {
  private final Table table;

  public CitySearch(Table table) {
    this.table = table;
  }

  /** Reads the whole rows whose city is exactly this, in key order. Some users have no city. */
  public List<Result> usersIn(String city) throws IOException {
    // BEGIN 04.2
    return Scans.readAll(table, new Scan().setFilter(createCityFilter(city)));
    // END 04.2
  }

  /** Gives the {@code base_info:name} of each of those users, in key order. All have a name. */
  public List<String> namesIn(String city) throws IOException {
    // BEGIN 04.2
    // The filter sees only the columns that the scan reads.
    Scan scan =
        new Scan()
            .addColumn(User.BASE_INFO, User.NAME)
            .addColumn(User.EXTRA_INFO, User.CITY)
            .setFilter(createCityFilter(city));
    return Scans.readAll(table, scan).stream()
        .map(row -> Bytes.toString(row.getValue(User.BASE_INFO, User.NAME)))
        .toList();
    // END 04.2
  }

  // BEGIN 04.2 helper
  private static Filter createCityFilter(String city) {
    var filter =
        new SingleColumnValueFilter(
            User.EXTRA_INFO, User.CITY, CompareOperator.EQUAL, Bytes.toBytes(city));
    filter.setFilterIfMissing(true);
    return filter;
  }
  // END 04.2
}
