package hbaselabs.architecture.testsupport;

import hbaselabs.testkit.servers.Spy;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;

/** Intercepts the Admin calls of the code under test. */
public final class AdminSpy {
  private AdminSpy() {}

  /** Returns a connection that applies {@code interceptor} to each of its Admins. */
  public static Connection wrapConnection(Connection connection, Spy.Interceptor interceptor) {
    return Spy.on(
        Connection.class,
        connection,
        call ->
            call.name().equals("getAdmin")
                ? Spy.on(Admin.class, (Admin) call.proceed(), interceptor)
                : call.proceed());
  }
}
