package hbaselabs.operations;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Durability;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;

/** Stores orders, and tells each customer when theirs is safe. */
public final class OrderWriter {
  // BEGIN 16.5 helper
  private static final int BATCH_SIZE = 100;

  // END 16.5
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
    // BEGIN 16.5
    try (Table table = connection.getTable(name)) {
      while (orders.hasNext()) {
        List<Put> batch = new ArrayList<>();
        while (orders.hasNext() && batch.size() < BATCH_SIZE) {
          batch.add(orders.next().setDurability(Durability.SYNC_WAL));
        }
        // The client library relocates a crashed server's regions, and retries the pending puts.
        table.put(batch);
        batch.forEach(order -> confirm.accept(order.getRow()));
      }
    }
    // END 16.5
  }
}
