package hbaselabs.testkit.servers;

import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.testkit.MiniHBase;
import hbaselabs.testkit.Sandbox;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Durability;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.filter.FilterBase;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.Test;

@MiniHBase(timeoutSeconds = 120)
class ServersTest {
  private static final List<Put> ROWS = List.of(put("a", "f:q", "1"), put("b", "f:q", "2"));

  /** Keeps every row if the test's static field has reached the server. */
  public static final class Probe extends FilterBase {
    static boolean setByTheTest;

    public static Probe parseFrom(byte[] bytes) {
      return new Probe();
    }

    @Override
    public boolean filterRowKey(Cell cell) {
      return !setByTheTest && CellUtil.matchingRows(cell, Bytes.toBytes("a"));
    }
  }

  @Test
  void loadsFilterFromItsJar(Sandbox hbase) throws IOException {
    var table = hbase.table(ROWS).readOnly();
    Probe.setByTheTest = true;

    var scan = new Scan().setFilter(ServerCode.filter(hbase, Probe.class).apply(new Probe()));

    assertThat(table.scan(scan).keyTexts()).containsExactly("b");
  }

  @Test
  void losesUnloggedWritesOfKilledServerAndRestoresCluster(Sandbox hbase) throws IOException {
    var table = hbase.table(ROWS).create();
    var servers = hbase.admin().getRegionServers();

    try (var extra = ExtraServer.start(hbase)) {
      extra.take(hbase.admin().getRegions(table.name()).getFirst());
      table.put(put("logged", "f:q", "3"));
      table.put(put("unlogged", "f:q", "4").setDurability(Durability.SKIP_WAL));
      extra.kill();
    }

    assertThat(table.rows().keyTexts()).containsExactly("a", "b", "logged");
    assertThat(hbase.admin().getRegionServers()).isEqualTo(servers);
    assertThat(hbase.admin().listDeadServers()).isEmpty();
    assertThat(hbase.admin().isBalancerEnabled()).isTrue();
  }

  @Test
  void countsMetaReadsOnlyOnRequest(Sandbox hbase) throws IOException {
    var name = hbase.table(ROWS).readOnly().name();

    try (var locator = hbase.connection().getRegionLocator(name)) {
      locator.getRegionLocation(Bytes.toBytes("a"), true);
      assertThat(hbase.cost().rowsRead()).isZero();

      MetaReads.includeInCost();
      locator.getRegionLocation(Bytes.toBytes("a"), true);
      assertThat(hbase.cost().rowsRead()).isOne();
    }
  }

  @Test
  void servesRowsWithoutMasterAndRestoresCluster(Sandbox hbase) throws IOException {
    var table = hbase.table(ROWS).create();
    var firstMaster = hbase.admin().getMaster();

    try (var _ = MasterFailover.killActiveMaster()) {
      table.put(put("c", "f:q", "3"));
      assertThat(table.rows().keyTexts()).containsExactly("a", "b", "c");
    }

    assertThat(hbase.admin().getMaster()).isNotEqualTo(firstMaster);
    assertThat(hbase.table(ROWS).named("later").create().rows()).hasSameSizeAs(ROWS);
  }

  @Test
  void deletesSnapshotsOfAnyName(Sandbox hbase) throws IOException {
    var table = hbase.table(ROWS).create();

    try (var snapshots = new Snapshots(hbase)) {
      hbase.admin().snapshot("stray", table.name());
      assertThat(snapshots.existing()).containsExactly("stray");
    }

    assertThat(hbase.admin().listSnapshots()).isEmpty();
  }
}
