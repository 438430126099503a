package hbaselabs.versions;

import static hbaselabs.versions.Products.PRICE;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Answers "I wrote it, so why can I not read it?". The table has one family. It writes nothing. */
public final class Tombstones {
  private final Table table;

  public Tombstones(Table table) {
    this.table = table;
  }

  /** Finds every tombstone in a product's row, in the order in which HBase keeps them. */
  public List<Cell> of(String product) throws IOException {
    // BEGIN 10.5
    // A Get cannot be raw, so this is a scan of one row.
    byte[] key = Bytes.toBytes(product);
    Scan scan = new Scan().withStartRow(key).withStopRow(key, true).setRaw(true).readAllVersions();
    try (ResultScanner scanner = table.getScanner(scan)) {
      Result row = scanner.next();
      return row == null
          ? List.of()
          : Stream.of(row.rawCells()).filter(CellUtil::isDelete).toList();
    }
    // END 10.5
  }

  /** Tells whether a tombstone would hide an {@code info:price} put now with this timestamp. */
  public boolean wouldHidePrice(String product, long timestamp) throws IOException {
    // BEGIN 10.5
    return of(product).stream().anyMatch(tombstone -> hidesPrice(tombstone, timestamp));
    // END 10.5
  }

  // BEGIN 10.5 helper
  private static boolean hidesPrice(Cell tombstone, long timestamp) {
    boolean isPriceColumn = CellUtil.matchingQualifier(tombstone, PRICE);
    return switch (tombstone.getType()) {
      case Delete -> isPriceColumn && timestamp == tombstone.getTimestamp();
      case DeleteColumn -> isPriceColumn && timestamp <= tombstone.getTimestamp();
      case DeleteFamilyVersion -> timestamp == tombstone.getTimestamp();
      case DeleteFamily -> timestamp <= tombstone.getTimestamp();
      case Put -> false;
    };
  }
  // END 10.5
}
