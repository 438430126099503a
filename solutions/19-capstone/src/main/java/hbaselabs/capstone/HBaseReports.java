package hbaselabs.capstone;

import hbaselabs.datasets.BirdStrike;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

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
    // BEGIN 19.1
    return schema.write(List.of(strike)).getFirst();
    // END 19.1
  }

  @Override
  public Optional<BirdStrike> find(String id) throws IOException {
    // BEGIN 19.1
    try (Table reports = schema.open(Schema.REPORTS)) {
      Result row = reports.get(new Get(Bytes.toBytes(id)));
      return row.isEmpty() ? Optional.empty() : Optional.of(Schema.decode(row));
    }
    // END 19.1
  }
}
