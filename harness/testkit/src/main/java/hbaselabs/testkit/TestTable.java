package hbaselabs.testkit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hbase.thirdparty.com.google.common.cache.Cache;
import org.apache.hbase.thirdparty.com.google.common.cache.CacheBuilder;
import org.jspecify.annotations.Nullable;

/** A test's view of a table. Only {@link #table} is counted in the sandbox's cost. */
public final class TestTable {
  /**
   * The sorted rows of recent read-only tables, which each test of a task would otherwise sort
   * again.
   */
  private static final Cache<TableName, Rows> ROW_CACHE =
      CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(4).build();

  private final Sandbox sandbox;
  private final TableName name;
  private final @Nullable List<Put> readOnlyRows;

  TestTable(Sandbox sandbox, TableName name) {
    this(sandbox, name, null);
  }

  TestTable(Sandbox sandbox, TableName name, @Nullable List<Put> readOnlyRows) {
    this.sandbox = sandbox;
    this.name = name;
    this.readOnlyRows = readOnlyRows;
  }

  public TableName name() {
    return name;
  }

  /** The table for the code under test. The sandbox closes it. */
  public Table table() throws IOException {
    return sandbox.openMeteredTable(name);
  }

  /** Every row that the table holds now, with the newest version of each cell. */
  public Rows rows() throws IOException {
    if (readOnlyRows == null) {
      return scan(new Scan());
    }
    return ROW_CACHE.asMap().computeIfAbsent(name, _ -> Rows.written(readOnlyRows));
  }

  /** Returns the rows of a custom scan, such as one for older versions or delete markers. */
  public Rows scan(Scan scan) throws IOException {
    try (Table table = sandbox.openUnmeteredTable(name);
        ResultScanner scanner = table.getScanner(scan)) {
      return Rows.of(scanner);
    }
  }

  public void put(Put... puts) throws IOException {
    put(List.of(puts));
  }

  public void put(List<Put> puts) throws IOException {
    try (Table table = openForWriting()) {
      table.put(puts);
    }
  }

  /** Deletes whole rows, by keys written as in {@link Shell#key}. */
  public void delete(String... keys) throws IOException {
    List<Delete> deletes = new ArrayList<>();
    for (String key : keys) {
      deletes.add(new Delete(Shell.key(key)));
    }
    try (Table table = openForWriting()) {
      table.delete(deletes);
    }
  }

  public boolean exists() throws IOException {
    return sandbox.admin().tableExists(name);
  }

  public TableDescriptor descriptor() throws IOException {
    return sandbox.admin().getDescriptor(name);
  }

  /** The first key of each region but the first, in order. */
  public List<byte[]> splits() throws IOException {
    return sandbox.admin().getRegions(name).stream()
        .map(RegionInfo::getStartKey)
        .filter(key -> key.length > 0)
        .sorted(Bytes::compareTo)
        .toList();
  }

  private Table openForWriting() throws IOException {
    if (readOnlyRows != null) {
      throw new IllegalStateException(
          name + " is shared by other tests: use create() to change it");
    }
    return sandbox.openUnmeteredTable(name);
  }
}
