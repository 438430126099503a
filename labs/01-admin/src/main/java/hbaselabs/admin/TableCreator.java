package hbaselabs.admin;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** Creates tables. */
public final class TableCreator {
  /**
   * A column family and its settings. All other settings keep their defaults.
   *
   * @param versions the maximum number of versions of a cell
   * @param timeToLive how long a cell lives, in whole seconds; empty means for ever
   */
  public record Family(String name, int versions, Optional<Duration> timeToLive) {}

  private final Connection connection;

  public TableCreator(Connection connection) {
    this.connection = connection;
  }

  /**
   * Creates the table, unless one of that name exists: that one is left as it is.
   *
   * @param families at least one
   * @return whether the table was created
   */
  public boolean create(TableName name, List<Family> families) throws IOException {
    throw new NotDoneYet("01.2");
  }
}
