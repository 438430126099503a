package hbaselabs.architecture.testsupport;

import static hbaselabs.testkit.LabAssertions.reportFailure;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.servers.MetaReads;
import hbaselabs.testkit.servers.Spy;
import java.io.IOException;
import org.apache.hadoop.hbase.MetaTableAccessor;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Table;

/** Fails the test if the code lets HBase's client look up a region for it. */
public final class MetaOnlyConnection {
  private static final String LOOKUP_METHODS =
      "getAdmin|getRegionLocat(or|ion)|(re)?locateRegions?|getConnection";

  private MetaOnlyConnection() {}

  /** Returns a connection whose reads of {@code hbase:meta} count in the test's cost. */
  public static Connection create(Sandbox hbase) throws IOException {
    MetaReads.includeInCost();
    return Spy.onTables(
        Spy.on(Connection.class, hbase.connection(), MetaOnlyConnection::rejectLookup),
        table -> Spy.on(Table.class, table, MetaOnlyConnection::rejectLookup));
  }

  private static Object rejectLookup(Spy.Call call) throws Throwable {
    if (call.name().matches(LOOKUP_METHODS)) {
      throw createFailure(call.name());
    }
    if (StackWalker.getInstance()
        .walk(frames ->
            frames.anyMatch(
                frame -> frame.getClassName().equals(MetaTableAccessor.class.getName())))) {
      throw createFailure("MetaTableAccessor");
    }
    return call.proceed();
  }

  private static AssertionError createFailure(String api) {
    return reportFailure(
        "Your code used %s, which lets HBase's client do the lookup.".formatted(api),
        "This task is that lookup. Scan the Table of TableName.META_TABLE_NAME yourself.");
  }
}
