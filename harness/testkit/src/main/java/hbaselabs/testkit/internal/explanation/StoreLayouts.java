package hbaselabs.testkit.internal.explanation;

import hbaselabs.testkit.internal.metering.TestContext;
import hbaselabs.testkit.internal.storage.MeteredRegion;
import hbaselabs.testkit.internal.trace.Interval;
import hbaselabs.testkit.internal.trace.RegionName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.regionserver.HStore;
import org.apache.hadoop.hbase.regionserver.HStoreFile;

/** Reads the {@link TableLayout}s of a test that has just ended. */
final class StoreLayouts {
  private StoreLayouts() {}

  /** Describes the tables that the test inspected, and those with files that the code reached. */
  static List<TableLayout> describeTables(TestContext test, Interval interval) {
    List<TableName> inspected = test.getInspectedTables();
    Stream<TableName> reached =
        interval.getUsageByRegion().keySet().stream()
            .map(RegionName::getTable)
            .distinct()
            .filter(table -> listStores(table).anyMatch(store -> store.getStorefilesCount() > 0));
    // The latest come first, since the list is cut short.
    return Stream.concat(reached, inspected.reversed().stream())
        .distinct()
        .map(table -> describeTable(table, interval))
        .filter(layout -> layout.storeCount() > 0)
        .toList();
  }

  private static TableLayout describeTable(TableName table, Interval interval) {
    List<TableLayout.Store> stores =
        listStores(table).map(store -> describeStore(store, interval)).toList();
    return new TableLayout(
        Literals.formatTableName(table),
        stores.size(),
        listStores(table)
            .flatMap(store -> store.getStorefiles().stream())
            .mapToLong(file -> file.getFileInfo().getSize())
            .sum(),
        stores);
  }

  private static TableLayout.Store describeStore(HStore store, Interval interval) {
    List<TableLayout.File> files = new ArrayList<>();
    for (HStoreFile file : store.getStorefiles()) {
      files.addFirst(
          new TableLayout.File(
              file.getFileInfo().getSize(),
              interval.getBlockCountsByFile().getOrDefault(file.getPath().getName(), 0L)));
    }
    return new TableLayout.Store(
        Literals.escape(store.getRegionInfo().getStartKey()),
        store.getColumnFamilyName(),
        store.getMemStoreSize().getDataSize(),
        files.size(),
        files);
  }

  private static Stream<HStore> listStores(TableName table) {
    return MeteredRegion.listOnlineRegions(table).stream()
        .flatMap(region -> region.getStores().stream());
  }
}
