package hbaselabs.versions;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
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
    throw new NotDoneYet("10.4");
  }

  /**
   * Writes {@code offer:price} as text, so that reads stop finding it at {@code start} plus {@code
   * length}, or sooner if the family's limit, counted from {@code start}, ends it.
   *
   * @param start when the offer began, which is now or in the past
   */
  public void publish(String product, String amount, Instant start, Duration length)
      throws IOException {
    throw new NotDoneYet("10.4");
  }
}
