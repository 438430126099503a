package hbaselabs.capstone;

import hbaselabs.capstone.StrikeStore.Page;
import hbaselabs.capstone.StrikeStore.Report;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/** Your side of {@link StrikeStore.Timeline}, which has the contract. */
public final class HBaseTimeline implements StrikeStore.Timeline {
  private final Schema schema;

  public HBaseTimeline(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public Page page(String airport, LocalDate from, LocalDate to, @Nullable String cursor, int size)
      throws IOException {
    // BEGIN 19.3
    // Later days sort first, so the range runs from 'to' up to the day before 'from'.
    Scan scan =
        new Scan()
            .withStartRow(Bytes.toBytes(Schema.buildKeyPrefix(airport, to)))
            .withStopRow(Bytes.toBytes(Schema.buildKeyPrefix(airport, from.minusDays(1))))
            .setLimit(size + 1);
    if (cursor != null) {
      scan.withStartRow(Bytes.toBytes(cursor), false);
    }
    List<Report> reports = new ArrayList<>();
    try (Table table = schema.open(Schema.REPORTS);
        ResultScanner scanner = table.getScanner(scan)) {
      for (Result row : scanner) {
        reports.add(new Report(Bytes.toString(row.getRow()), Schema.decode(row)));
      }
    }
    if (reports.size() <= size) {
      return new Page(reports, Optional.empty());
    }
    reports.removeLast();
    return new Page(reports, Optional.of(reports.getLast().id()));
    // END 19.3
  }
}
