package hbaselabs.versions;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.Table;

/** Reads what a product used to cost. */
public final class PriceHistory {
  /** A price, and the timestamp of its cell. */
  public record Price(Instant since, String amount) {}

  private final Table table;

  public PriceHistory(Table table) {
    this.table = table;
  }

  /** Describes the family {@code info}, so that it keeps this many versions of each column. */
  public static ColumnFamilyDescriptor family(int versions) {
    throw new NotDoneYet("10.1");
  }

  /**
   * Reads the latest versions of {@code info:price}, newest first. With no price, there are none.
   *
   * @param count the most versions to return; at least 1
   */
  public List<Price> latest(String product, int count) throws IOException {
    throw new NotDoneYet("10.1");
  }
}
