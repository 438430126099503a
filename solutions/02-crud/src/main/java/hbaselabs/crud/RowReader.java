package hbaselabs.crud;

import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Reads one row at a time. */
public final class RowReader {
  private final Table table;

  public RowReader(Table table) {
    this.table = table;
  }

  /** Reads the whole row with exactly this key. The answer is empty if there is no such row. */
  public Optional<Result> row(byte[] key) throws IOException {
    // BEGIN 02.3
    return fetchRow(new Get(key));
    // END 02.3
  }

  /** Reads one family of the row. The answer is empty if the row has no cell in that family. */
  public Optional<Result> family(byte[] key, String family) throws IOException {
    // BEGIN 02.3
    return fetchRow(new Get(key).addFamily(Bytes.toBytes(family)));
    // END 02.3
  }

  // BEGIN 02.3 helper
  private Optional<Result> fetchRow(Get get) throws IOException {
    Result result = table.get(get);
    return result.isEmpty() ? Optional.empty() : Optional.of(result);
  }
  // END 02.3
}
