package hbaselabs.capstone;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.BirdStrike;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Connection;

/** Your side of {@link StrikeStore.Loader}, which has the contract. */
public final class HBaseLoader implements StrikeStore.Loader {
  private final Schema schema;

  public HBaseLoader(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public List<String> load(List<BirdStrike> strikes) throws IOException {
    throw new NotDoneYet("19.2");
  }
}
