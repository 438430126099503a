package hbaselabs.admin;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Connection;

/** Creates and drops namespaces. Each method is safe to call twice. */
public final class Namespaces {
  private final Connection connection;

  public Namespaces(Connection connection) {
    this.connection = connection;
  }

  /** Creates the namespace, unless it exists: then it is left as it is. */
  public void create(String namespace) throws IOException {
    throw new NotDoneYet("01.9");
  }

  /**
   * Drops the namespace and all its tables, enabled or not. A missing namespace is not an error.
   */
  public void drop(String namespace) throws IOException {
    throw new NotDoneYet("01.9");
  }
}
