package hbaselabs.capstone;

import hbaselabs.NotDoneYet;
import hbaselabs.capstone.StrikeStore.Page;
import java.io.IOException;
import java.time.LocalDate;
import org.apache.hadoop.hbase.client.Connection;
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
    throw new NotDoneYet("19.3");
  }
}
