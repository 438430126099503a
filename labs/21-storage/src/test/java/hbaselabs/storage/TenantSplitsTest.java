package hbaselabs.storage;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.Shell.key;

import hbaselabs.storage.testsupport.Descriptors;
import hbaselabs.storage.testsupport.RandomData;
import hbaselabs.storage.testsupport.Tables;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.FutureUtils;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@Task(number = 8, title = "Split between prefixes", points = 2, timeoutSeconds = 60)
class TenantSplitsTest {
  private static final int ROWS_PER_TENANT = 100;

  @Test
  @DisplayName("A region splits before the tenant that its middle key belongs to")
  void splitsBetweenShortNames(Sandbox hbase, RandomGenerator random) throws IOException {
    checkSplit(hbase, random, List.of("ace", "acme", "zenith"), "#");
  }

  @Test
  @DisplayName("It does so with another delimiter, and with long names that begin alike")
  void splitsBetweenLongNames(Sandbox hbase, RandomGenerator random) throws IOException {
    String stem = "customer-" + random.nextInt(100_000, 1_000_000);
    checkSplit(hbase, random, List.of(stem + "-a", stem + "-bb", stem + "-ccc"), "|");
  }

  private static void checkSplit(
      Sandbox hbase, RandomGenerator random, List<String> tenants, String delimiter)
      throws IOException {
    var original =
        Descriptors.describeTable(hbase, Descriptors.buildFamily("f").setBlocksize(1024).build());
    TableDescriptor tuned = TenantSplits.keepTenantsTogether(original, delimiter);
    Descriptors.checkAttributesKept(original, tuned);
    assertThatAnswer(
            tuned.isSplitEnabled()
                && !String.valueOf(tuned.getRegionSplitPolicyClassName()).contains("Disabled"))
        .as("Can the table's regions split?")
        .otherwise("A table that never splits stays on one server.")
        .isEqualTo(true);
    TestTable table = Tables.createTable(hbase, tuned);
    List<Put> rows = new ArrayList<>();
    for (String tenant : tenants) {
      for (int order = 0; order < ROWS_PER_TENANT; order++) {
        rows.add(
            new Put(key(String.join(delimiter, tenant, "order", "%03d".formatted(order))))
                .addColumn(key("f"), key("q"), RandomData.generateBytes(random, 100)));
      }
    }
    Tables.writeAndFlush(hbase, table, rows);

    // With no key, the region chooses its split point as it does when it has grown too large.
    RegionInfo region = hbase.admin().getRegions(table.name()).getFirst();
    FutureUtils.get(hbase.admin().splitRegionAsync(region.getRegionName()));

    byte[] splitKey = table.splits().getFirst();
    long lowerRowCount =
        rows.stream().filter(row -> Bytes.compareTo(row.getRow(), splitKey) < 0).count();
    assertThatAnswer(lowerRowCount)
        .as(
            "The region split at '%s'. The rows before that key, of three tenants with %d each.",
            Bytes.toStringBinary(splitKey), ROWS_PER_TENANT)
        .otherwise(
            "The names differ in length, so only their delimiter ends them. HBase ignores a restriction whose type or delimiter it does not find among the table's attributes.")
        .isEqualTo((long) ROWS_PER_TENANT);
  }
}
