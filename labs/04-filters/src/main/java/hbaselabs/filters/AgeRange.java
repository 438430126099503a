package hbaselabs.filters;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.User;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

/**
 * Finds users by {@code base_info:age}, which is text with no leading zeros: {@code 9}, {@code 27},
 * {@code 102}. See {@link User} for the table.
 */
public final class AgeRange {
  private final Table table;

  public AgeRange(Table table) {
    this.table = table;
  }

  /**
   * Reads the whole rows whose age is from {@code low} to {@code high}, both included, in key
   * order. A user with no age is in no range.
   *
   * @param low at least 0
   * @param high from {@code low} to 150
   */
  public List<Result> between(int low, int high) throws IOException {
    throw new NotDoneYet("04.3");
  }
}
