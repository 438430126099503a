package hbaselabs.coprocessors;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Weather;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.exceptions.DeserializationException;
import org.apache.hadoop.hbase.filter.FilterBase;

/**
 * Keeps the whole rows of the days on which {@code w:temp_max} minus {@code w:temp_min} is at least
 * some amount. A row that lacks either column is dropped. See {@link Weather} for the table.
 */
public final class SwingFilter extends FilterBase {
  private final int least;

  /** The amount is in tenths of a degree, like the columns. */
  public SwingFilter(int least) {
    this.least = least;
  }

  /** Called on the client: what the server needs to make an equal filter. */
  @Override
  public byte[] toByteArray() {
    throw new NotDoneYet("15.1");
  }

  /** Called on the server, which finds this method by its name. */
  public static SwingFilter parseFrom(byte[] bytes) throws DeserializationException {
    throw new NotDoneYet("15.1");
  }

  /** Called for each cell of a row, in column order. */
  @Override
  public ReturnCode filterCell(Cell cell) {
    throw new NotDoneYet("15.1");
  }

  /** Called after a row's last cell. Returns true to drop the row. */
  @Override
  public boolean filterRow() {
    throw new NotDoneYet("15.1");
  }

  /** Called between two rows. */
  @Override
  public void reset() {
    throw new NotDoneYet("15.1");
  }

  /** Tells the server not to send part of a row before {@link #filterRow} has judged it. */
  @Override
  public boolean hasFilterRow() {
    return true;
  }
}
