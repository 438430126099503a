package hbaselabs.filters;

import hbaselabs.datasets.User;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.BinaryComparator;
import org.apache.hadoop.hbase.filter.FamilyFilter;
import org.apache.hadoop.hbase.filter.FilterList;
import org.apache.hadoop.hbase.filter.PageFilter;
import org.apache.hadoop.hbase.filter.RowFilter;
import org.apache.hadoop.hbase.filter.SubstringComparator;

/** Finds users by a part of their key. See {@link User} for the table. */
public final class FirstMatches {
  private final Table table;

  public FirstMatches(Table table) {
    this.table = table;
  }

  /**
   * Reads the first {@code count} rows, in key order, whose key contains {@code keyPart} and that
   * have cells in {@code family}. Each row comes with that family's cells only.
   *
   * @param keyPart digits and underscores, such as {@code _201507}
   * @param family one of the table's families
   * @param count at least 1
   */
  public List<Result> find(String keyPart, byte[] family, int count) throws IOException {
    // BEGIN 04.1
    var filters =
        new FilterList(
            FilterList.Operator.MUST_PASS_ALL,
            new RowFilter(CompareOperator.EQUAL, new SubstringComparator(keyPart)),
            new FamilyFilter(CompareOperator.EQUAL, new BinaryComparator(family)),
            new PageFilter(count));
    try (ResultScanner scanner = table.getScanner(new Scan().setFilter(filters))) {
      // PageFilter counts in each region separately, so the client must count too.
      return List.of(scanner.next(count));
    }
    // END 04.1
  }
}
