package hbaselabs.schema;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Connection;

/** Your schema for {@link Visits}, which has the contract. */
public final class HBaseVisits implements Visits {
  private final Tables tables;

  public HBaseVisits(Connection connection, String namespace) {
    tables = new Tables(connection, namespace);
  }

  @Override
  public void createTables() throws IOException {
    throw new NotDoneYet("13.4");
  }

  @Override
  public void add(List<Visit> visits) throws IOException {
    throw new NotDoneYet("13.4");
  }

  @Override
  public List<Visit> latest(String course, int count) throws IOException {
    throw new NotDoneYet("13.4");
  }
}
