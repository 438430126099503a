package hbaselabs.operations;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** Protects a table against people's mistakes. The Connection is the caller's. */
public final class Backups {
  private final Connection connection;

  public Backups(Connection connection) {
    this.connection = connection;
  }

  /** Takes a snapshot that holds every write made so far. The table stays online. */
  public void take(String snapshot, TableName table) throws IOException {
    throw new NotDoneYet("16.1");
  }

  /**
   * Makes the whole table what it was in the snapshot. The table is enabled before the call and
   * after it, also when the call fails.
   *
   * @throws IOException if there is no such snapshot
   */
  public void rollBack(String snapshot, TableName table) throws IOException {
    throw new NotDoneYet("16.1");
  }

  /**
   * Brings back one deleted row, with the values that it had in the snapshot. The other rows stay
   * as they are, and the table stays online.
   *
   * @param key a row that the snapshot has
   * @param scratch a free name for a table, which is free again afterwards
   */
  public void undelete(String snapshot, TableName table, byte[] key, TableName scratch)
      throws IOException {
    throw new NotDoneYet("16.1");
  }
}
