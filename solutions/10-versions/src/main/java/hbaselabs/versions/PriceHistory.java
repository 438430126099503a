package hbaselabs.versions;

import static hbaselabs.versions.Products.INFO;
import static hbaselabs.versions.Products.PRICE;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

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
    // BEGIN 10.1
    return ColumnFamilyDescriptorBuilder.newBuilder(INFO).setMaxVersions(versions).build();
    // END 10.1
  }

  /**
   * Reads the latest versions of {@code info:price}, newest first. With no price, there are none.
   *
   * @param count the most versions to return; at least 1
   */
  public List<Price> latest(String product, int count) throws IOException {
    // BEGIN 10.1
    Get get = new Get(Bytes.toBytes(product)).addColumn(INFO, PRICE).readVersions(count);
    return table.get(get).getColumnCells(INFO, PRICE).stream()
        .map(cell ->
            new Price(
                Instant.ofEpochMilli(cell.getTimestamp()),
                Bytes.toString(CellUtil.cloneValue(cell))))
        .toList();
    // END 10.1
  }
}
