package hbaselabs.testkit.servers;

import hbaselabs.testkit.Sandbox;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.SnapshotDescription;

/** Names a test's snapshots, which belong to no namespace, and deletes them when closed. */
public final class Snapshots implements AutoCloseable {
  private final Admin admin;
  private final String namespace;

  public Snapshots(Sandbox hbase) throws IOException {
    admin = hbase.admin();
    namespace = hbase.namespace();
  }

  /** Returns a name that no other test uses. No snapshot is taken. */
  public String name(String suffix) {
    return namespace + "_" + suffix;
  }

  /** Lists the snapshots of the sandbox's tables, whatever their names. */
  public List<String> existing() throws IOException {
    return admin.listSnapshots().stream()
        .filter(snapshot -> snapshot.getTableName().getNamespaceAsString().startsWith(namespace))
        .map(SnapshotDescription::getName)
        .toList();
  }

  @Override
  public void close() throws IOException {
    for (String snapshot : existing()) {
      admin.deleteSnapshot(snapshot);
    }
  }
}
