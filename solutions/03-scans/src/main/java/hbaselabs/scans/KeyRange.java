package hbaselabs.scans;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;

/** Reads the whole rows between two keys, in key order. Neither key has to be a row. */
public final class KeyRange {
  private final Table table;

  public KeyRange(Table table) {
    this.table = table;
  }

  /**
   * Reads from {@code start} up to {@code stop}, which is left out.
   *
   * @param start empty means the beginning of the table
   * @param stop empty means the end of the table; otherwise it is not before {@code start}
   */
  public List<Result> upTo(byte[] start, byte[] stop) throws IOException {
    // BEGIN 03.3
    return readRows(new Scan().withStartRow(start).withStopRow(stop));
    // END 03.3
  }

  /**
   * Reads from {@code first} to {@code last}, with both of them.
   *
   * @param first not empty
   * @param last not before {@code first}
   */
  public List<Result> through(byte[] first, byte[] last) throws IOException {
    // BEGIN 03.3
    return readRows(new Scan().withStartRow(first).withStopRow(last, true));
    // END 03.3
  }

  // BEGIN 03.3 helper
  private List<Result> readRows(Scan scan) throws IOException {
    List<Result> rows = new ArrayList<>();
    try (ResultScanner scanner = table.getScanner(scan)) {
      scanner.forEach(rows::add);
    }
    return rows;
  }
  // END 03.3
}
