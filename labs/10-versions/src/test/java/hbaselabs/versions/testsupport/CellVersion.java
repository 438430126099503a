package hbaselabs.versions.testsupport;

import hbaselabs.testkit.TestTable;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.util.Bytes;

/** A cell as a value object, including its timestamp and type. */
public record CellVersion(
    String product, String qualifier, Instant timestamp, Cell.Type type, String value) {
  public static CellVersion of(Cell cell) {
    return new CellVersion(
        Bytes.toString(CellUtil.cloneRow(cell)),
        Bytes.toString(CellUtil.cloneQualifier(cell)),
        Instant.ofEpochMilli(cell.getTimestamp()),
        cell.getType(),
        Bytes.toString(CellUtil.cloneValue(cell)));
  }

  /** Returns every version that a normal scan can see, in HBase's sort order. */
  public static List<CellVersion> scanVisible(TestTable table) throws IOException {
    return scanAllVersions(table, new Scan());
  }

  /** Returns every stored cell of {@code product}, including tombstones and deleted cells. */
  public static List<CellVersion> scanRaw(TestTable table, String product) throws IOException {
    return scanAllVersions(table, new Scan().setRaw(true)).stream()
        .filter(version -> version.product.equals(product))
        .toList();
  }

  private static List<CellVersion> scanAllVersions(TestTable table, Scan scan) throws IOException {
    return table.scan(scan.readAllVersions()).stream()
        .flatMap(row -> row.cells().stream())
        .map(CellVersion::of)
        .toList();
  }

  public boolean isPrice() {
    return qualifier.equals("price");
  }

  public boolean isTombstone() {
    return type != Cell.Type.Put;
  }

  /** Formats the cell like a raw scan in the HBase shell. */
  @Override
  public String toString() {
    return "{%s info:%s, timestamp=%d, %s}"
        .formatted(
            product,
            qualifier,
            timestamp.toEpochMilli(),
            isTombstone() ? "type=" + type : "value=" + value);
  }
}
