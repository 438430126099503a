package hbaselabs.capstone;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.BirdStrike;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Connection;

/** Your side of {@link StrikeStore.Reports}, which has the contract. */
public final class HBaseReports implements StrikeStore.Reports {
  private final Schema schema;

  public HBaseReports(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public void createTables() throws IOException {
    schema.createTables();
  }

  @Override
  public String add(BirdStrike strike) throws IOException {
    throw new NotDoneYet("19.1");
  }

  @Override
  public Optional<BirdStrike> find(String id) throws IOException {
    throw new NotDoneYet("19.1");
  }
}
