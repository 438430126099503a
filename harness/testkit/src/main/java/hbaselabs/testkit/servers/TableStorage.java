package hbaselabs.testkit.servers;

import hbaselabs.testkit.DiagnosticAssert;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.internal.cluster.TestAssumptions;
import hbaselabs.testkit.internal.cost.Measure;
import hbaselabs.testkit.internal.diagnostics.Mismatch.Metric;
import hbaselabs.testkit.internal.metering.TestContext;
import hbaselabs.testkit.internal.storage.MeteredRegion;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.stream.Streams;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.io.hfile.CachedBlock;
import org.apache.hadoop.hbase.io.hfile.ResizableBlockCache;
import org.apache.hadoop.hbase.regionserver.HStore;

/**
 * A table's MemStores and store files, as the region servers of the mini-cluster have them now.
 * {@code ./lab explain} draws each table that a test inspects in this way.
 */
public final class TableStorage {
  private final Sandbox hbase;
  private final TableName table;

  /**
   * One column family of one region.
   *
   * @param files oldest first
   */
  public record Store(
      RegionInfo region, String family, long memStoreBytes, List<StoreFile> files) {}

  /** One HFile, and its length on HDFS. */
  public record StoreFile(Path path, long bytes) {}

  private static final class SizeAssert extends DiagnosticAssert<SizeAssert, Long> {
    SizeAssert(long bytes) {
      super(bytes, SizeAssert.class);
    }

    void checkAtMost(String format, Measure measure, long budget, String check, Metric metric) {
      var _ = checkBudget(format, measure, actual, budget, check, metric);
    }
  }

  private TableStorage(Sandbox hbase, TableName table) {
    this.hbase = hbase;
    this.table = table;
  }

  /** On an external cluster, this skips the test. */
  public static TableStorage of(Sandbox hbase, TableName table) {
    TestAssumptions.requireMiniCluster();
    TestContext.findActive().ifPresent(test -> test.addInspectedTable(table));
    return new TableStorage(hbase, table);
  }

  /** Returns the stores of the open regions, by region and then by family. */
  public List<Store> listStores() {
    List<Store> stores = new ArrayList<>();
    for (MeteredRegion region : listRegions()) {
      for (HStore store : region.getStores()) {
        stores.add(
            new Store(
                region.getRegionInfo(),
                store.getColumnFamilyName(),
                store.getMemStoreSize().getDataSize(),
                store.getStorefiles().stream()
                    .map(file -> new StoreFile(file.getPath(), file.getFileInfo().getSize()))
                    .toList()));
      }
    }
    return stores;
  }

  public int countStoreFiles() {
    return listFiles().size();
  }

  /** Returns the length of the store files, without MOB files, the WAL and HDFS's replicas. */
  public long sumBytesOnDisk() {
    return listFiles().stream().mapToLong(StoreFile::bytes).sum();
  }

  /** Fails the test as over budget if {@link #sumBytesOnDisk} exceeds {@code budget}. */
  public void assertBytesOnDiskAtMost(long budget, String check) {
    new SizeAssert(sumBytesOnDisk())
        .checkAtMost(
            "The store files take %,d bytes on HDFS",
            Measure.BYTES_ON_DISK, budget, check, Metric.BYTES_ON_DISK);
  }

  /** Writes every MemStore to a file, in this thread. It requests no compaction. */
  public void flush() throws IOException {
    for (MeteredRegion region : listRegions()) {
      // A flush does nothing while another one of the region is running.
      Await.cluster(
          "the MemStores of " + table + " are empty",
          () -> region.flush(true).isFlushSucceeded() || region.getMemStoreDataSize() == 0);
    }
  }

  /** Returns when the flushes and the minor compactions that are due have all ended. */
  public void awaitIdle() throws IOException {
    awaitPendingWork();
    List<StoreFile> files;
    do {
      files = listFiles();
      for (MeteredRegion region : listRegions()) {
        region.requestDueCompactions();
      }
      awaitPendingWork();
    } while (!files.equals(listFiles()));
  }

  /** Removes the table's blocks from the block cache. */
  public void evictBlocks() throws IOException {
    var _ = hbase.admin().clearBlockCache(table);
  }

  /** Returns the heap size of the table's data blocks that are in the block cache. */
  public long sumCachedBytes() {
    Set<String> fileNames =
        listFiles().stream().map(file -> file.path().getName()).collect(Collectors.toSet());
    return listRegions().stream()
        .map(MeteredRegion::getServerBlockCache)
        .distinct()
        .flatMap(cache -> Streams.of(cache))
        .filter(block -> block.getBlockType().isData() && fileNames.contains(block.getFilename()))
        .mapToLong(CachedBlock::getSize)
        .sum();
  }

  /** Fails the test as over budget if {@link #sumCachedBytes} exceeds {@code budget}. */
  public void assertCachedBytesAtMost(long budget, String check) {
    new SizeAssert(sumCachedBytes())
        .checkAtMost(
            "The table's data blocks take %,d bytes in the block cache",
            Measure.BYTES_CACHED, budget, check, Metric.BYTES_CACHED);
  }

  /**
   * Empties the block cache of the server that has the table's first region, and leaves it room for
   * {@code bytes} of blocks. Closing the result restores its size.
   *
   * @param bytes 1 MiB or more; a smaller limit is lost beside the size of the cache's hash table
   */
  public Closeable limitBlockCache(long bytes) {
    ResizableBlockCache cache = listRegions().getFirst().getServerBlockCache();
    long originalSize = cache.getMaxSize();
    Streams.of(cache)
        .map(CachedBlock::getFilename)
        .distinct()
        .forEach(cache::evictBlocksByHfileName);
    // An empty cache still counts the size of its own hash table.
    cache.setMaxSize(cache.getCurrentSize() + bytes);
    return () -> cache.setMaxSize(originalSize);
  }

  private void awaitPendingWork() throws IOException {
    Await.cluster(
        "no flush or compaction of " + table + " is pending",
        () -> listRegions().stream().allMatch(MeteredRegion::isIdle));
  }

  private List<StoreFile> listFiles() {
    return listStores().stream().flatMap(store -> store.files().stream()).toList();
  }

  private List<MeteredRegion> listRegions() {
    return MeteredRegion.listOnlineRegions(table);
  }
}
