package hbaselabs.architecture;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.LabAssertions.throwsIoException;
import static hbaselabs.testkit.Shell.key;

import hbaselabs.architecture.testsupport.Regions;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.IfThrown;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@Task(number = 4, title = "Map directories to regions and stores", points = 3, timeoutSeconds = 90)
@IfThrown(
    type = FileNotFoundException.class,
    say =
        "A table's directory is data/NAMESPACE/QUALIFIER, also in the namespace 'default'. Its entries that begin with a dot are not regions.")
@IfThrown(
    type = IllegalArgumentException.class,
    say = "A path cannot have a colon. The namespace and the qualifier are two directories.")
class StoreListerTest {
  private static final List<String> FAMILIES = List.of("geo", "info");

  @Test
  @DisplayName("Each flush adds a file to each store that has new cells")
  void countsFilesOfEachStore(Sandbox hbase, RandomGenerator random) throws IOException {
    var table =
        hbase
            .emptyTable(FAMILIES.toArray(String[]::new))
            .splitAt("9", "H", "H A", "P", "\\xE9")
            .create();
    List<RegionInfo> regions = hbase.admin().getRegions(table.name());
    StoreLister lister = createLister(hbase);
    List<StoreLister.Store> expected = new ArrayList<>();
    for (RegionInfo region : regions) {
      FAMILIES.forEach(family -> expected.add(new StoreLister.Store(region, family, 0)));
    }
    table.put(createPut(expected.getFirst()));
    assertStores(lister, table.name(), "One row is written, and nothing is flushed.", expected);

    // A third file in a store would start a compaction.
    for (int flushCount = 1; flushCount <= 2; flushCount++) {
      for (int index = 0; index < expected.size(); index++) {
        StoreLister.Store store = expected.get(index);
        if (index == 0 || random.nextBoolean()) {
          table.put(createPut(store));
          expected.set(
              index, new StoreLister.Store(store.region(), store.family(), store.fileCount() + 1));
        }
      }
      for (RegionInfo region : regions) {
        hbase.admin().flushRegion(region.getRegionName());
      }
      assertStores(lister, table.name(), "After flush " + flushCount + ".", expected);
    }
  }

  @Test
  @DisplayName("A disabled table in the default namespace is listed, and a deleted one is not")
  void listsDisabledTableInDefaultNamespace(Sandbox hbase) throws IOException {
    StoreLister lister = createLister(hbase);
    Admin admin = hbase.admin();
    TableName name = TableName.valueOf(hbase.spareNamespace("table"));
    admin.createTable(
        TableDescriptorBuilder.newBuilder(name)
            .setColumnFamily(ColumnFamilyDescriptorBuilder.of("f"))
            .build());
    try {
      var store = new StoreLister.Store(admin.getRegions(name).getFirst(), "f", 1);
      hbase.tableAt(name).put(createPut(store));
      admin.disableTable(name);

      assertStores(lister, name, "Disabling the table flushed its one row.", List.of(store));
    } finally {
      // The sandbox deletes only the tables in its own namespaces.
      if (admin.isTableEnabled(name)) {
        admin.disableTable(name);
      }
      admin.deleteTable(name);
    }

    assertThatAnswer(throwsIoException(() -> lister.listStores(name)))
        .as("The table is deleted. Did the call throw an IOException?")
        .otherwise("An empty list would hide a wrong table name or root directory.")
        .isEqualTo(true);
  }

  private static StoreLister createLister(Sandbox hbase) throws IOException {
    Configuration configuration = hbase.configuration();
    return new StoreLister(
        FileSystem.get(configuration), new Path(configuration.get(HConstants.HBASE_DIR)));
  }

  private static Put createPut(StoreLister.Store store) {
    byte[] row = Bytes.add(store.region().getStartKey(), new byte[1]);
    return new Put(row).addColumn(key(store.family()), key("q"), row);
  }

  private static void assertStores(
      StoreLister lister, TableName table, String state, List<StoreLister.Store> expected)
      throws IOException {
    List<String> expectedLines = format(expected);

    List<StoreLister.Store> actual = lister.listStores(table);

    assertThatAnswer(actual == null ? null : format(actual))
        .as(state)
        .suspecting(
            lines -> Set.copyOf(lines).equals(Set.copyOf(expectedLines)),
            "A region's directory is named by a hash, so HDFS does not list them in key order. Sort by the start key's unsigned bytes, then by family.")
        .suspecting(
            lines -> lines.size() < expectedLines.size(),
            "A store has a directory from the moment that its region opens, and no file until a flush. Is it listed all the same, under data/NAMESPACE/QUALIFIER?")
        .otherwise(
            "Does each call list the directories again, and take each region from its .regioninfo file?")
        .isEqualTo(expectedLines);
  }

  private static List<String> format(List<StoreLister.Store> stores) {
    return stores.stream()
        .map(store ->
            "%s family=%s files=%d"
                .formatted(
                    store.region() == null ? null : Regions.format(store.region()),
                    store.family(),
                    store.fileCount()))
        .toList();
  }
}
