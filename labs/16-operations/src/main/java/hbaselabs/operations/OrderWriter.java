package hbaselabs.operations;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.Iterator;
import java.util.function.Consumer;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Put;

/** Stores orders, and tells each customer when theirs is safe. */
public final class OrderWriter {
  private final Connection connection;
  private final TableName name;

  /** The table's own durability setting may be anything. The Connection is the caller's. */
  public OrderWriter(Connection connection, TableName name) {
    this.connection = connection;
    this.name = name;
  }

  /**
   * Writes every order, also if a region server dies meanwhile.
   *
   * @param orders may be endless: take at most 500 more than you have confirmed
   * @param confirm call it once for each order, with its row key, when no crash of a server or of
   *     this program can lose that order
   * @throws IOException if HBase refuses an order, which is then not confirmed
   */
  public void write(Iterator<Put> orders, Consumer<byte[]> confirm) throws IOException {
    throw new NotDoneYet("16.5");
  }
}
