package hbaselabs.atomic;

import java.io.IOException;
import org.apache.hadoop.hbase.client.CheckAndMutate;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Takes money out of wallets that other clients use too. A row's key is the wallet's name. */
public final class Wallets {
  public static final byte[] INFO = Bytes.toBytes("info");

  /** A long of 8 bytes, never below zero. */
  public static final byte[] BALANCE = Bytes.toBytes("balance");

  private final Table table;

  public Wallets(Table table) {
    this.table = table;
  }

  /**
   * Takes an amount from {@code info:balance}, if it holds that much. No other client's change is
   * lost, and nobody ever sees a balance below zero.
   *
   * @param amount at least 1
   * @return false, with nothing changed, only if the wallet holds too little or does not exist
   */
  public boolean withdraw(String wallet, long amount) throws IOException {
    // BEGIN 11.3
    byte[] key = Bytes.toBytes(wallet);
    Get get = new Get(key).addColumn(INFO, BALANCE);
    while (true) {
      byte[] currentBalance = table.get(get).getValue(INFO, BALANCE);
      if (currentBalance == null || Bytes.toLong(currentBalance) < amount) {
        return false;
      }
      Put put =
          new Put(key)
              .addColumn(INFO, BALANCE, Bytes.toBytes(Bytes.toLong(currentBalance) - amount));
      CheckAndMutate compareAndSet =
          CheckAndMutate.newBuilder(key).ifEquals(INFO, BALANCE, currentBalance).build(put);
      // A failed check means that the balance has changed, so read and decide again.
      if (table.checkAndMutate(compareAndSet).isSuccess()) {
        return true;
      }
    }
    // END 11.3
  }
}
