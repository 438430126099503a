package hbaselabs.capstone;

import hbaselabs.NotDoneYet;
import hbaselabs.capstone.StrikeStore.Totals;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Connection;

/** Your side of {@link StrikeStore.Counters}, which has the contract. */
public final class HBaseCounters implements StrikeStore.Counters {
  private final Schema schema;

  public HBaseCounters(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public Totals totalsOf(String airport) throws IOException {
    throw new NotDoneYet("19.4");
  }
}
