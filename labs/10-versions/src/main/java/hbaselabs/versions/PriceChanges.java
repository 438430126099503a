package hbaselabs.versions;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.apache.hadoop.hbase.client.Table;

/** Reports the prices that were set in a period, for all products. */
public final class PriceChanges {
  /** One version of one product's {@code info:price}. */
  public record Change(String product, Instant at, String amount) {}

  private final Table table;

  public PriceChanges(Table table) {
    this.table = table;
  }

  /**
   * Finds every price set in a period: in key order, and newest first for each product.
   *
   * @param from the first millisecond of the period
   * @param to the first millisecond after it; later than {@code from}
   */
  public List<Change> between(Instant from, Instant to) throws IOException {
    throw new NotDoneYet("10.3");
  }
}
