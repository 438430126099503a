package hbaselabs.filters;

import hbaselabs.datasets.Airport;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.ByteArrayComparable;
import org.apache.hadoop.hbase.filter.RegexStringComparator;
import org.apache.hadoop.hbase.filter.SingleColumnValueFilter;
import org.apache.hadoop.hbase.filter.SubstringComparator;

/**
 * Finds airports by {@code info:name}. Both methods give whole rows in key order, and never a row
 * with no name. See {@link Airport} for the table.
 */
public final class NameSearch {
  private final Table table;

  public NameSearch(Table table) {
    this.table = table;
  }

  /**
   * Finds the names that contain this text, in upper or lower case.
   *
   * @param text not empty; every character stands for itself, also {@code .} and {@code (}
   */
  public List<Result> containing(String text) throws IOException {
    // BEGIN 04.6
    return scanByName(new SubstringComparator(text));
    // END 04.6
  }

  /** Finds the names that match this expression as a whole, as in {@link String#matches}. */
  public List<Result> matching(String regex) throws IOException {
    // BEGIN 04.6
    // The comparator accepts a match anywhere. The group makes the anchors hold for each side of |.
    // No flags, since its default lets a dot match a line break.
    return scanByName(new RegexStringComparator("^(?:" + regex + ")\\z", 0));
    // END 04.6
  }

  // BEGIN 04.6 helper
  private List<Result> scanByName(ByteArrayComparable comparator) throws IOException {
    var filter =
        new SingleColumnValueFilter(Airport.INFO, Airport.NAME, CompareOperator.EQUAL, comparator);
    filter.setFilterIfMissing(true);
    return Scans.readAll(table, new Scan().setFilter(filter));
  }
  // END 04.6
}
