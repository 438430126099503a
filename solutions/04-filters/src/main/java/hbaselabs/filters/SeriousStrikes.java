package hbaselabs.filters;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.Filter;
import org.apache.hadoop.hbase.filter.FilterList;
import org.apache.hadoop.hbase.filter.SingleColumnValueFilter;
import org.apache.hadoop.hbase.util.Bytes;

/** Finds the serious reports in a table of bird strikes. */
public final class SeriousStrikes {
  /** The only family. */
  public static final byte[] REPORT = Bytes.toBytes("report");

  /** Text, such as {@code Texas}. */
  public static final byte[] STATE = Bytes.toBytes("state");

  /** Text, such as {@code None} or {@code Substantial}. */
  public static final byte[] DAMAGE = Bytes.toBytes("damage");

  /** Text: {@code Small}, {@code Medium} or {@code Large}. */
  public static final byte[] SIZE = Bytes.toBytes("size");

  /** A 4-byte int, in knots, and never negative. It is the only column that can be missing. */
  public static final byte[] SPEED = Bytes.toBytes("speed");

  private final Table table;

  public SeriousStrikes(Table table) {
    this.table = table;
  }

  /**
   * Reads the whole rows of one state's serious reports, in key order. A report is serious if the
   * damage is {@code Substantial}, or if a {@code Large} animal was hit at {@code knots} or more. A
   * missing speed is not fast.
   *
   * @param knots at least 0
   */
  public List<Result> in(String state, int knots) throws IOException {
    // BEGIN 04.7
    var fast = createColumnFilter(SPEED, CompareOperator.GREATER_OR_EQUAL, Bytes.toBytes(knots));
    var largeAndFast = new FilterList(createEqualsFilter(SIZE, "Large"), fast);
    var serious =
        new FilterList(
            FilterList.Operator.MUST_PASS_ONE,
            createEqualsFilter(DAMAGE, "Substantial"),
            largeAndFast);
    return Scans.readAll(
        table, new Scan().setFilter(new FilterList(createEqualsFilter(STATE, state), serious)));
    // END 04.7
  }

  // BEGIN 04.7 helper
  private static Filter createEqualsFilter(byte[] qualifier, String text) {
    return createColumnFilter(qualifier, CompareOperator.EQUAL, Bytes.toBytes(text));
  }

  private static Filter createColumnFilter(
      byte[] qualifier, CompareOperator operator, byte[] value) {
    var filter = new SingleColumnValueFilter(REPORT, qualifier, operator, value);
    filter.setFilterIfMissing(true);
    return filter;
  }
  // END 04.7
}
