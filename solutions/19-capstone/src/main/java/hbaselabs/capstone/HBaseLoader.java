package hbaselabs.capstone;

import hbaselabs.datasets.BirdStrike;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;
import org.apache.hadoop.hbase.client.Connection;

/** Your side of {@link StrikeStore.Loader}, which has the contract. */
public final class HBaseLoader implements StrikeStore.Loader {
  private final Schema schema;

  public HBaseLoader(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public List<String> load(List<BirdStrike> strikes) throws IOException {
    // BEGIN 19.2
    // Batches keep each call small, however long the list is.
    int batchSize = 500;
    List<String> ids = new ArrayList<>();
    for (List<BirdStrike> batch :
        strikes.stream().gather(Gatherers.windowFixed(batchSize)).toList()) {
      ids.addAll(schema.write(batch));
    }
    return ids;
    // END 19.2
  }
}
