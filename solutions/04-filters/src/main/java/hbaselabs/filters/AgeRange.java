package hbaselabs.filters;

import hbaselabs.datasets.User;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.RegexStringComparator;
import org.apache.hadoop.hbase.filter.SingleColumnValueFilter;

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
    // BEGIN 04.3
    // Text does not sort as numbers do, but it can be tested for equality, and ages are few.
    String agePattern =
        IntStream.rangeClosed(low, high)
            .mapToObj(Integer::toString)
            .collect(Collectors.joining("|", "^(", ")$"));
    var filter =
        new SingleColumnValueFilter(
            User.BASE_INFO, User.AGE, CompareOperator.EQUAL, new RegexStringComparator(agePattern));
    filter.setFilterIfMissing(true);
    return Scans.readAll(table, new Scan().setFilter(filter));
    // END 04.3
  }
}
