package hbaselabs.sharedcluster;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/**
 * Gives users the permissions that their work needs, and no others. A user keeps every permission
 * that they already have. The Connection is a superuser's, and the caller closes it.
 */
public final class Onboarding {
  private final Connection connection;

  public Onboarding(Connection connection) {
    this.connection = connection;
  }

  /** Lets {@code user} read every family of {@code table}. */
  public void addAnalyst(String user, TableName table) throws IOException {
    throw new NotDoneYet("22.1");
  }

  /** Lets {@code user} write any column of {@code family} in {@code table}. It allows no read. */
  public void addWriter(String user, TableName table, byte[] family) throws IOException {
    throw new NotDoneYet("22.1");
  }

  /**
   * Lets {@code user} create tables in {@code namespace}, and read and write all of its tables,
   * also those that others create later.
   */
  public void addDeveloper(String user, String namespace) throws IOException {
    throw new NotDoneYet("22.1");
  }
}
