package hbaselabs.throughput;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.BufferedMutator;
import org.apache.hadoop.hbase.client.BufferedMutatorParams;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Put;

/** Writes more rows than fit in memory. The Connection is the caller's. */
public final class BulkWriter {
  private final Connection connection;
  private final TableName table;

  public BulkWriter(Connection connection, TableName table) {
    this.connection = connection;
    this.table = table;
  }

  /**
   * Writes every row that HBase accepts, and returns when they are all stored. A bad row, such as
   * one with an unknown family or with no cells, does not stop the others.
   *
   * @param rows small or large; keep at most 5 MB of them unsent
   * @return the keys of the rows that were not written, in any order
   */
  public List<byte[]> write(Iterator<Put> rows) throws IOException {
    // BEGIN 14.2
    List<byte[]> rejectedKeys = new ArrayList<>();
    var params =
        new BufferedMutatorParams(table)
            .listener((failures, _) -> {
              for (int i = 0; i < failures.getNumExceptions(); i++) {
                rejectedKeys.add(failures.getRow(i).getRow());
              }
            });
    try (BufferedMutator mutator = connection.getBufferedMutator(params)) {
      while (rows.hasNext()) {
        Put row = rows.next();
        try {
          mutator.mutate(row);
        } catch (IllegalArgumentException _) {
          // The client's own checks fail at once, and never reach the listener.
          rejectedKeys.add(row.getRow());
        }
      }
    }
    return rejectedKeys;
    // END 14.2
  }
}
