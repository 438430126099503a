package hbaselabs.architecture;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Put;

/** Two ways to write rows that survive a region server's crash, and an audit of what was lost. */
public final class DurableTable {
  private final Connection connection;
  private final TableName name;

  /**
   * The table's own durability setting may be anything, and must stay as it is. The Connection is
   * the caller's.
   */
  public DurableTable(Connection connection, TableName name) {
    this.connection = connection;
    this.name = name;
  }

  /** Stores a few rows without a flush. Once it returns, a server's crash loses none of them. */
  public void writeRows(List<Put> puts) throws IOException {
    throw new NotDoneYet("20.6");
  }

  /**
   * Stores many rows, and writes none of them to the WAL. Once it returns, a server's crash loses
   * none of them.
   */
  public void importRows(List<Put> puts) throws IOException {
    throw new NotDoneYet("20.6");
  }

  /**
   * Returns the row keys of the lost Puts, in the order of {@code acknowledged}. A Put is lost
   * unless each of its columns now has the value that it wrote.
   *
   * @param acknowledged the latest Put to each of some rows, with one cell for each of its columns
   */
  public List<byte[]> findLostRows(List<Put> acknowledged) throws IOException {
    throw new NotDoneYet("20.6");
  }
}
