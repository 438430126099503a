package hbaselabs.filters;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;

/** The loop that most tasks of this lab need. It is complete: there is nothing to do here. */
final class Scans {
  private Scans() {}

  /** Runs the scan to its end, and closes its scanner. */
  static List<Result> readAll(Table table, Scan scan) throws IOException {
    List<Result> rows = new ArrayList<>();
    try (ResultScanner scanner = table.getScanner(scan)) {
      scanner.forEach(rows::add);
    }
    return rows;
  }
}
