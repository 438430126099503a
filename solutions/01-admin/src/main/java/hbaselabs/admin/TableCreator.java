package hbaselabs.admin;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hbase.TableExistsException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.util.Bytes;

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
    // BEGIN 01.2
    TableDescriptorBuilder table = TableDescriptorBuilder.newBuilder(name);
    for (Family family : families) {
      table.setColumnFamily(buildDescriptor(family));
    }
    try (Admin admin = connection.getAdmin()) {
      admin.createTable(table.build());
      return true;
    } catch (TableExistsException _) {
      // Checking first would race with another client that creates the table.
      return false;
    }
    // END 01.2
  }

  // BEGIN 01.2 helper
  private static ColumnFamilyDescriptor buildDescriptor(Family family) {
    ColumnFamilyDescriptorBuilder builder =
        ColumnFamilyDescriptorBuilder.newBuilder(Bytes.toBytes(family.name()))
            .setMaxVersions(family.versions());
    family
        .timeToLive()
        .ifPresent(timeToLive -> builder.setTimeToLive(Math.toIntExact(timeToLive.toSeconds())));
    return builder.build();
  }
  // END 01.2
}
