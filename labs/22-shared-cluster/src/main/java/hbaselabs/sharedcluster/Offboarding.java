package hbaselabs.sharedcluster;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Connection;

/** Removes a user from a team. The Connection is a superuser's, and the caller closes it. */
public final class Offboarding {
  private final Connection connection;

  public Offboarding(Connection connection) {
    this.connection = connection;
  }

  /**
   * Revokes every permission that {@code user} has on {@code namespace}, and on its tables,
   * families and columns. Other users keep theirs, and {@code user} keeps those in other
   * namespaces. Does nothing if there is none.
   */
  public void revokeAll(String user, String namespace) throws IOException {
    throw new NotDoneYet("22.2");
  }
}
