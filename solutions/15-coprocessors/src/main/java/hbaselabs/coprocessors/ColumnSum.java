package hbaselabs.coprocessors;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellBuilderFactory;
import org.apache.hadoop.hbase.CellBuilderType;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.RegionLocator;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.coprocessor.ObserverContext;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessor;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessorEnvironment;
import org.apache.hadoop.hbase.coprocessor.RegionObserver;
import org.apache.hadoop.hbase.regionserver.RegionScanner;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Adds up a column where its rows are. This class is both halves: {@link #of} runs on the client,
 * and the hooks that you add run in each region. Ordinary reads must work as before.
 */
public final class ColumnSum implements RegionCoprocessor, RegionObserver {
  // BEGIN 15.5 helper
  /** A Get with this attribute asks for the sum of the column that the Get names. */
  private static final String SUM_ATTRIBUTE = "hbaselabs.sum";

  private static final byte[] SMALLEST_KEY = {0};

  // END 15.5

  /**
   * Sums the newest version of one column over the whole table. Values are 4-byte ints, and a row
   * may lack the column. The Connection is the caller's, and no region splits during the call.
   */
  public static long of(Connection connection, TableName name, byte[] family, byte[] qualifier)
      throws IOException {
    // BEGIN 15.5
    try (RegionLocator regions = connection.getRegionLocator(name);
        Table table = connection.getTable(name)) {
      List<Get> gets = new ArrayList<>();
      for (byte[] startKey : regions.getStartKeys()) {
        // The key only chooses the region. A Get needs a non-empty key, even for the first region.
        var get = new Get(startKey.length == 0 ? SMALLEST_KEY : startKey);
        gets.add(get.addColumn(family, qualifier).setAttribute(SUM_ATTRIBUTE, Bytes.toBytes(true)));
      }
      long sum = 0;
      for (Result regionSum : table.get(gets)) {
        sum += Bytes.toLong(regionSum.value());
      }
      return sum;
    }
    // END 15.5
  }

  /** The object whose hooks HBase calls. */
  @Override
  public Optional<RegionObserver> getRegionObserver() {
    // BEGIN 15.5
    return Optional.of(this);
    // END 15.5
  }

  // BEGIN 15.5 helper
  @Override
  public void preGetOp(
      ObserverContext<RegionCoprocessorEnvironment> context, Get get, List<Cell> result)
      throws IOException {
    if (get.getAttribute(SUM_ATTRIBUTE) == null) {
      return;
    }
    Scan columnScan = new Scan().setFamilyMap(get.getFamilyMap()).setCacheBlocks(false);
    try (RegionScanner scanner = context.getEnvironment().getRegion().getScanner(columnScan)) {
      result.add(
          CellBuilderFactory.create(CellBuilderType.DEEP_COPY)
              .setRow(get.getRow())
              .setType(Cell.Type.Put)
              .setValue(Bytes.toBytes(sumValues(scanner)))
              .build());
    }
    context.bypass();
  }

  private static long sumValues(RegionScanner scanner) throws IOException {
    long total = 0;
    List<Cell> row = new ArrayList<>();
    boolean hasMore;
    do {
      // The call that returns false can still add a row to the list.
      hasMore = scanner.next(row);
      for (Cell cell : row) {
        total += Bytes.toInt(CellUtil.cloneValue(cell));
      }
      row.clear();
    } while (hasMore);
    return total;
  }
  // END 15.5
}
