package hbaselabs.capstone;

import hbaselabs.capstone.StrikeStore.Totals;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Your side of {@link StrikeStore.Counters}, which has the contract. */
public final class HBaseCounters implements StrikeStore.Counters {
  private final Schema schema;

  public HBaseCounters(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public Totals totalsOf(String airport) throws IOException {
    // BEGIN 19.4
    try (Table totals = schema.open(Schema.TOTALS)) {
      Result row = totals.get(new Get(Bytes.toBytes(Schema.buildKeyPrefix(airport))));
      return row.isEmpty()
          ? new Totals(0, 0)
          : new Totals(
              Bytes.toLong(row.getValue(Schema.FAMILY, Schema.COUNT)),
              Bytes.toLong(row.getValue(Schema.FAMILY, Schema.COST)));
    }
    // END 19.4
  }
}
