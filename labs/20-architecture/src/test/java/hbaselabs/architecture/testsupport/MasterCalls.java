package hbaselabs.architecture.testsupport;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;

import hbaselabs.testkit.Sandbox;
import java.util.List;
import java.util.Set;

/** Checks that the code under test works without the master. */
public final class MasterCalls {
  /** The read-only RPCs of Admin that a region server answers. */
  private static final Set<String> REGION_SERVER_RPCS =
      Set.of("GetRegionLoad", "GetOnlineRegion", "GetRegionInfo", "GetServerInfo");

  private MasterCalls() {}

  /** Fails if the master got an RPC since the last {@link Sandbox#resetCost}. */
  public static void assertNone(Sandbox hbase) {
    assertThatAnswer(
            hbase.cost().adminCalls().stream()
                .filter(rpcName -> !REGION_SERVER_RPCS.contains(rpcName))
                .distinct()
                .toList())
        .as("The RPCs that your code sent to the master.")
        .otherwise(
            "Table descriptors, lists of tables or servers, and schema changes come from the master. Each such call blocks while there is none.")
        .isEqualTo(List.of());
  }
}
