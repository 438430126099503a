package hbaselabs.versions;

import static hbaselabs.versions.Products.PRICE;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Special prices that HBase itself withdraws when their time is up. */
public final class Offers {
  public static final byte[] OFFER = Bytes.toBytes("offer");

  private final Table table;

  public Offers(Table table) {
    this.table = table;
  }

  /**
   * Describes the family {@code offer}, in which no cell lives longer than a limit.
   *
   * @param longest whole seconds, from a minute to a year
   */
  public static ColumnFamilyDescriptor family(Duration longest) {
    // BEGIN 10.4
    return ColumnFamilyDescriptorBuilder.newBuilder(OFFER)
        .setTimeToLive(Math.toIntExact(longest.toSeconds()))
        .build();
    // END 10.4
  }

  /**
   * Writes {@code offer:price} as text, so that reads stop finding it at {@code start} plus {@code
   * length}, or sooner if the family's limit, counted from {@code start}, ends it.
   *
   * @param start when the offer began, which is now or in the past
   */
  public void publish(String product, String amount, Instant start, Duration length)
      throws IOException {
    // BEGIN 10.4
    // The cell TTL and the family TTL both count from the cell's timestamp.
    table.put(
        new Put(Bytes.toBytes(product))
            .addColumn(OFFER, PRICE, start.toEpochMilli(), Bytes.toBytes(amount))
            .setTTL(length.toMillis()));
    // END 10.4
  }
}
