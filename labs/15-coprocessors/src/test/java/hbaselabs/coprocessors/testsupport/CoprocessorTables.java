package hbaselabs.coprocessors.testsupport;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.Shell.key;

import hbaselabs.testkit.Rows;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Shell;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.ServerCode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessor;

/** Creates and accesses a table whose regions run the coprocessor under test. */
public final class CoprocessorTables {
  /** Lower than the default, with which a failing call retries for half a minute. */
  static final int MAX_RETRIES = 3;

  private CoprocessorTables() {}

  public static TestTable createTable(
      Sandbox hbase, RegionCoprocessor coprocessor, List<String> families, String... splits)
      throws IOException {
    // Called on the client first, because a region never opens if this method throws.
    assertThatAnswer(coprocessor.getRegionObserver())
        .as("Called getRegionObserver().")
        .otherwise(
            "HBase calls hooks only on the object that this method returns. Implementing RegionObserver is not enough.")
        .is("an observer", Optional::isPresent);
    hbase.configuration().setInt(HConstants.HBASE_CLIENT_RETRIES_NUMBER, MAX_RETRIES);
    TableName name = hbase.tableName("observed");
    var descriptor =
        ServerCode.forgivingTable(name)
            .setCoprocessor(ServerCode.coprocessor(hbase, coprocessor.getClass()));
    for (String family : families) {
      descriptor.setColumnFamily(
          ColumnFamilyDescriptorBuilder.newBuilder(key(family)).setMaxVersions(3).build());
    }
    if (splits.length == 0) {
      hbase.admin().createTable(descriptor.build());
    } else {
      hbase
          .admin()
          .createTable(
              descriptor.build(), Stream.of(splits).map(Shell::key).toArray(byte[][]::new));
    }
    return hbase.tableAt(name);
  }

  /** Sends puts and deletes that should succeed, one call each. */
  public static void applyMutations(TestTable table, Mutation... mutations) throws IOException {
    Table client = table.table();
    for (Mutation mutation : mutations) {
      ServerCode.call(() -> {
        if (mutation instanceof Put put) {
          client.put(put);
        } else {
          client.delete((Delete) mutation);
        }
        return null;
      });
    }
  }

  /** Sends puts that should succeed, in one batch. */
  public static void putAll(TestTable table, List<Put> puts) {
    ServerCode.call(() -> {
      table.table().put(new ArrayList<>(puts));
      return null;
    });
  }

  public static Rows scanRows(TestTable table, Scan scan) {
    return ServerCode.call(() -> {
      try (ResultScanner scanner = table.table().getScanner(scan)) {
        return Rows.of(scanner);
      }
    });
  }

  /** Returns the rows that the gets find, and omits empty results. */
  public static Rows getRows(TestTable table, Get... gets) {
    return ServerCode.call(() -> Rows.of(List.of(table.table().get(List.of(gets)))))
        .where(row -> !row.cells().isEmpty());
  }
}
