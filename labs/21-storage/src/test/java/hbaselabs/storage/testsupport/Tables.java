package hbaselabs.storage.testsupport;

import hbaselabs.testkit.Rows;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.TableStorage;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptor;

/** Creates tables from an answer's descriptors, and fills their store files. */
public final class Tables {
  private Tables() {}

  /** If HBase rejects {@code descriptor}, the answer is wrong. */
  public static TestTable createTable(
      Sandbox hbase, TableDescriptor descriptor, byte[]... splitKeys) throws IOException {
    if (splitKeys.length == 0) {
      hbase.admin().createTable(descriptor);
    } else {
      hbase.admin().createTable(descriptor, splitKeys);
    }
    return hbase.tableAt(descriptor.getTableName());
  }

  /** Creates a table of one region, with a file for each batch. */
  public static TestTable createWithFiles(
      Sandbox hbase, ColumnFamilyDescriptor family, List<List<Put>> batches) throws IOException {
    TestTable table = createTable(hbase, Descriptors.describeTable(hbase, family));
    for (List<Put> batch : batches) {
      writeAndFlush(hbase, table, batch);
    }
    hbase.resetCost();
    return table;
  }

  public static void writeAndFlush(Sandbox hbase, TestTable table, List<Put> rows)
      throws IOException {
    table.put(rows);
    TableStorage.of(hbase, table.name()).flush();
  }

  /** Runs a scan to its end, as part of the test's cost. */
  public static Rows readMetered(Table table, Scan scan) throws IOException {
    try (ResultScanner scanner = table.getScanner(scan)) {
      return Rows.of(scanner);
    }
  }
}
