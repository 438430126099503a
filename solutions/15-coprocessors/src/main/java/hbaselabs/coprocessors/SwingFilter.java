package hbaselabs.coprocessors;

import hbaselabs.datasets.Weather;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.exceptions.DeserializationException;
import org.apache.hadoop.hbase.filter.FilterBase;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the whole rows of the days on which {@code w:temp_max} minus {@code w:temp_min} is at least
 * some amount. A row that lacks either column is dropped. See {@link Weather} for the table.
 */
public final class SwingFilter extends FilterBase {
  private final int least;

  // BEGIN 15.1 helper
  private @Nullable Integer max;
  private @Nullable Integer min;

  // END 15.1

  /** The amount is in tenths of a degree, like the columns. */
  public SwingFilter(int least) {
    this.least = least;
  }

  /** Called on the client: what the server needs to make an equal filter. */
  @Override
  public byte[] toByteArray() {
    // BEGIN 15.1
    return Bytes.toBytes(least);
    // END 15.1
  }

  /** Called on the server, which finds this method by its name. */
  public static SwingFilter parseFrom(byte[] bytes) throws DeserializationException {
    // BEGIN 15.1
    return new SwingFilter(Bytes.toInt(bytes));
    // END 15.1
  }

  /** Called for each cell of a row, in column order. */
  @Override
  public ReturnCode filterCell(Cell cell) {
    // BEGIN 15.1
    if (CellUtil.matchingColumn(cell, Weather.W, Weather.TEMP_MAX)) {
      max = Bytes.toInt(CellUtil.cloneValue(cell));
    } else if (CellUtil.matchingColumn(cell, Weather.W, Weather.TEMP_MIN)) {
      min = Bytes.toInt(CellUtil.cloneValue(cell));
    }
    return ReturnCode.INCLUDE;
    // END 15.1
  }

  /** Called after a row's last cell. Returns true to drop the row. */
  @Override
  public boolean filterRow() {
    // BEGIN 15.1
    return max == null || min == null || max - min < least;
    // END 15.1
  }

  /** Called between two rows. */
  @Override
  public void reset() {
    // BEGIN 15.1
    max = null;
    min = null;
    // END 15.1
  }

  /** Tells the server not to send part of a row before {@link #filterRow} has judged it. */
  @Override
  public boolean hasFilterRow() {
    return true;
  }
}
