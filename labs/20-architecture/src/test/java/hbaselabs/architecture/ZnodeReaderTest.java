package hbaselabs.architecture;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;

import hbaselabs.architecture.testsupport.Znodes;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.IfThrown;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.exceptions.DeserializationException;
import org.apache.hadoop.hbase.master.RegionState;
import org.apache.zookeeper.KeeperException;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@Task(number = 1, title = "Find the servers in ZooKeeper", points = 2, timeoutSeconds = 60)
@IfThrown(type = DeserializationException.class, say = ZnodeReaderTest.FORMAT_CHECK)
@IfThrown(type = RuntimeException.class, say = ZnodeReaderTest.FORMAT_CHECK)
@IfThrown(
    type = KeeperException.NoNodeException.class,
    say =
        "ZooKeeper throws this for a znode that does not exist, as the master's does not during a failover. Does each path begin with the parent znode that the constructor got?")
@IfThrown(
    type = KeeperException.SessionExpiredException.class,
    say = "A ZooKeeper client that has been closed cannot be used again. The caller closes it.")
class ZnodeReaderTest {
  static final String FORMAT_CHECK =
      "A znode's data is not text. Does the code remove its header, and parse the rest as a protobuf message? Does it handle a znode that is missing?";
  private static final String STALE_STATE_CHECK =
      "Does each call read the znode again, under the parent that the constructor got?";

  @Test
  @DisplayName("The running cluster's master, region server and hbase:meta are found")
  void findsServersOfRunningCluster(Sandbox hbase) throws Exception {
    Set<ServerName> regionServers = Set.copyOf(hbase.admin().getRegionServers());
    try (var znodes = new Znodes(hbase)) {
      var reader = new ZnodeReader(znodes.getClient(), "/hbase");

      assertThatAnswer(reader.findActiveMaster())
          .as("The active master.")
          .otherwise("A ServerName has a host, a port and a start code. The znode has all three.")
          .isEqualTo(Optional.of(hbase.admin().getMaster()));
      assertThatAnswer(reader.listRegionServers())
          .as("The live region servers.")
          .isEqualTo(regionServers);
      assertThatAnswer(reader.findMetaServer())
          .as("The server of hbase:meta.")
          .suspectingAnswer(
              Optional.of(hbase.admin().getMaster()),
              "That is the master. hbase:meta is a table, so a region server has its region.")
          .isEqualTo(regionServers.stream().findFirst());
    }
  }

  @Test
  @DisplayName("A master failover is followed, under another parent znode")
  void followsMasterFailover(Sandbox hbase, RandomGenerator random) throws Exception {
    ServerName first = generateServer(random, "master1");
    ServerName backup = generateServer(random, "standby");
    try (var znodes = new Znodes(hbase)) {
      var reader = new ZnodeReader(znodes.getClient(), znodes.getParent());
      znodes.setMaster(first);
      znodes.addServer("backup-masters", backup);
      assertMaster(reader, "There is an active master and a backup.", Optional.of(first));

      znodes.delete("master");
      assertMaster(
          reader, "The master's znode is gone. No backup is active yet.", Optional.empty());

      znodes.setMaster(backup);
      assertMaster(reader, "The backup has taken over.", Optional.of(backup));

      znodes.getClient().close();
      assertThatAnswer(throwsOnFindingMaster(reader))
          .as("The ZooKeeper session has ended. Did findActiveMaster throw?")
          .otherwise(
              "Only NoNodeException means that there is no master. After any other KeeperException, the state is unknown.")
          .isEqualTo(true);
    }
  }

  @Test
  @DisplayName("hbase:meta is followed from a dead region server to another")
  void followsMetaToAnotherServer(Sandbox hbase, RandomGenerator random) throws Exception {
    ServerName dying = generateServer(random, "worker1");
    ServerName survivor = generateServer(random, "worker22");
    ServerName other = generateServer(random, "worker333");
    try (var znodes = new Znodes(hbase)) {
      var reader = new ZnodeReader(znodes.getClient(), znodes.getParent());
      for (ServerName server : List.of(dying, survivor, other)) {
        znodes.addServer("rs", server);
      }
      assertMetaServer(reader, "A new cluster has no znode for hbase:meta.", Optional.empty());

      znodes.setMeta(dying, RegionState.State.OPEN);
      assertMetaServer(reader, "hbase:meta is OPEN.", Optional.of(dying));
      assertThatAnswer(reader.listRegionServers())
          .as("The live region servers.")
          .otherwise(STALE_STATE_CHECK)
          .isEqualTo(Set.of(dying, survivor, other));

      znodes.delete("rs/" + dying);
      znodes.setMeta(survivor, RegionState.State.OPENING);
      assertThatAnswer(reader.findMetaServer())
          .as("The server of hbase:meta has died. The region is OPENING on another.")
          .suspectingAnswer(
              Optional.of(survivor),
              "The znode names a server before the region is open there. It has the region's state too.")
          .otherwise(STALE_STATE_CHECK)
          .isEqualTo(Optional.empty());

      znodes.setMeta(survivor, RegionState.State.OPEN);
      assertMetaServer(reader, "hbase:meta is OPEN again.", Optional.of(survivor));
      assertThatAnswer(reader.listRegionServers())
          .as("The live region servers, after one has died.")
          .otherwise(STALE_STATE_CHECK)
          .isEqualTo(Set.of(survivor, other));
    }
  }

  private static void assertMaster(ZnodeReader reader, String state, Optional<ServerName> expected)
      throws Exception {
    assertThatAnswer(reader.findActiveMaster())
        .as(state)
        .otherwise(STALE_STATE_CHECK)
        .isEqualTo(expected);
  }

  private static void assertMetaServer(
      ZnodeReader reader, String state, Optional<ServerName> expected) throws Exception {
    assertThatAnswer(reader.findMetaServer())
        .as(state)
        .otherwise(STALE_STATE_CHECK)
        .isEqualTo(expected);
  }

  private static boolean throwsOnFindingMaster(ZnodeReader reader) throws InterruptedException {
    try {
      var _ = reader.findActiveMaster();
      return false;
    } catch (KeeperException | IOException | RuntimeException _) {
      return true;
    }
  }

  /** The name is only ever data: nothing connects to it. */
  private static ServerName generateServer(RandomGenerator random, String host) {
    return ServerName.valueOf(
        host + ".invalid",
        random.nextInt(16_000, 17_000),
        random.nextLong(1_700_000_000_000L, 1_800_000_000_000L));
  }
}
