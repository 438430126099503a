package hbaselabs.sharedcluster;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Checks a replica against its source. The caller closes both Connections. */
public final class ReplicaVerifier {
  // BEGIN 22.7 helper
  private static final Duration POLL_INTERVAL = Duration.ofMillis(50);
  // END 22.7

  private final Connection source;
  private final Connection target;

  public ReplicaVerifier(Connection source, Connection target) {
    this.source = source;
    this.target = target;
  }

  /**
   * Compares {@code family} of {@code table} on both clusters, repeatedly, until they are equal or
   * {@code timeout} has passed. It compares at least once, and writes nothing. No client writes to
   * the table meanwhile, but the target may still be catching up.
   *
   * @return the keys of the rows that differed in the last comparison, in HBase's order. A row
   *     differs if only one cluster has it, or if its columns or their newest values differ
   */
  public List<byte[]> findDifferingRows(TableName table, byte[] family, Duration timeout)
      throws IOException, InterruptedException {
    // BEGIN 22.7
    long deadline = System.nanoTime() + timeout.toNanos();
    List<byte[]> keys = compare(table, family);
    while (!keys.isEmpty() && deadline - System.nanoTime() > 0) {
      Thread.sleep(POLL_INTERVAL);
      keys = compare(table, family);
    }
    return keys;
    // END 22.7
  }

  // BEGIN 22.7 helper
  /** Merges two sorted scans, so that neither table has to fit in memory. */
  private List<byte[]> compare(TableName table, byte[] family) throws IOException {
    List<byte[]> keys = new ArrayList<>();
    try (Table sourceTable = source.getTable(table);
        Table targetTable = target.getTable(table);
        ResultScanner sourceRows = sourceTable.getScanner(createScan(family));
        ResultScanner targetRows = targetTable.getScanner(createScan(family))) {
      Result expected = sourceRows.next();
      Result actual = targetRows.next();
      while (expected != null && actual != null) {
        int order = Bytes.compareTo(expected.getRow(), actual.getRow());
        if (order != 0 || !haveEqualCells(expected.rawCells(), actual.rawCells())) {
          keys.add(order <= 0 ? expected.getRow() : actual.getRow());
        }
        if (order <= 0) {
          expected = sourceRows.next();
        }
        if (order >= 0) {
          actual = targetRows.next();
        }
      }
      for (; expected != null; expected = sourceRows.next()) {
        keys.add(expected.getRow());
      }
      for (; actual != null; actual = targetRows.next()) {
        keys.add(actual.getRow());
      }
    }
    return keys;
  }

  private static Scan createScan(byte[] family) {
    return new Scan().addFamily(family).setCacheBlocks(false);
  }

  private static boolean haveEqualCells(Cell[] expected, Cell[] actual) {
    return expected.length == actual.length
        && IntStream.range(0, expected.length)
            .allMatch(index ->
                CellUtil.matchingQualifier(expected[index], actual[index])
                    && CellUtil.matchingValue(expected[index], actual[index]));
  }
  // END 22.7
}
