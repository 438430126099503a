package hbaselabs.testkit.servers;

import hbaselabs.testkit.internal.metering.TestContext;

/** Reads of {@code hbase:meta}, which a test's cost leaves out by default. */
public final class MetaReads {
  private MetaReads() {}

  /**
   * Counts them for the rest of the test, which must have a Sandbox. That covers the code's own
   * scans and the client library's region lookups.
   */
  public static void includeInCost() {
    TestContext.findActive().orElseThrow().getMeter().countMetaReads();
  }
}
