package hbaselabs.filters;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.User;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

/** Finds users by {@code extra_info:city}. See {@link User} for the table. */
public final class CitySearch {
  private final Table table;

  public CitySearch(Table table) {
    this.table = table;
  }

  /** Reads the whole rows whose city is exactly this, in key order. Some users have no city. */
  public List<Result> usersIn(String city) throws IOException {
    throw new NotDoneYet("04.2");
  }

  /** Gives the {@code base_info:name} of each of those users, in key order. All have a name. */
  public List<String> namesIn(String city) throws IOException {
    throw new NotDoneYet("04.2");
  }
}
