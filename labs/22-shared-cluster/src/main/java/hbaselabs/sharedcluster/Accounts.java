package hbaselabs.sharedcluster;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * A bank's accounts, in rows keyed {@code customer#account}. The column {@code info:balance} is an
 * 8-byte long, and a missing row has the balance 0. The table has {@code MultiRowMutationEndpoint},
 * and all rows of one customer are in one region. The caller closes the Table.
 */
public final class Accounts {
  public static final byte[] INFO = Bytes.toBytes("info");
  public static final byte[] BALANCE = Bytes.toBytes("balance");

  private final Table table;

  public Accounts(Table table) {
    this.table = table;
  }

  /**
   * Moves a positive {@code amount} between two different accounts of one customer, atomically:
   * both balances change in one step, or neither does. Other clients may change either account at
   * any time, and none of their changes may be lost.
   *
   * @return false, with nothing changed, only if the balance of {@code from} is below {@code
   *     amount}
   */
  public boolean transfer(String customer, String from, String to, long amount) throws IOException {
    throw new NotDoneYet("22.9");
  }
}
