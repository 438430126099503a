package hbaselabs.testkit.internal.storage;

import hbaselabs.testkit.internal.metering.HdfsTraffic;
import hbaselabs.testkit.internal.metering.TestContext;
import hbaselabs.testkit.internal.trace.StorageUsage;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.io.hfile.BlockCache;
import org.apache.hadoop.hbase.io.hfile.ResizableBlockCache;
import org.apache.hadoop.hbase.regionserver.FlushLifeCycleTracker;
import org.apache.hadoop.hbase.regionserver.HRegion;
import org.apache.hadoop.hbase.regionserver.HRegionServer;
import org.apache.hadoop.hbase.regionserver.HStore;
import org.apache.hadoop.hbase.regionserver.RegionServerServices;
import org.apache.hadoop.hbase.regionserver.compactions.CompactionContext;
import org.apache.hadoop.hbase.regionserver.throttle.ThroughputController;
import org.apache.hadoop.hbase.security.User;
import org.apache.hadoop.hbase.wal.WAL;
import org.apache.hbase.thirdparty.com.google.common.collect.MapMaker;
import org.jspecify.annotations.Nullable;

/** HBase's region, which reports its reads, flushes and compactions to the running test. */
public final class MeteredRegion extends HRegion {
  /** Compares by identity: each opening of a region is an instance, equal to the others. */
  private static final Set<MeteredRegion> INSTANCES =
      Collections.newSetFromMap(new MapMaker().weakKeys().makeMap());

  /** Running flushes, and compactions that are queued or running. */
  private final AtomicInteger pendingWorkCount = new AtomicInteger();

  /** Called by HBase. */
  @SuppressWarnings("deprecation") // HBase finds this constructor by reflection.
  public MeteredRegion(
      Path tableDirectory,
      WAL wal,
      FileSystem fileSystem,
      Configuration configuration,
      RegionInfo region,
      TableDescriptor table,
      @Nullable RegionServerServices server) {
    super(tableDirectory, wal, fileSystem, configuration, region, table, server);
    INSTANCES.add(this);
  }

  /** Returns the open regions of {@code table}, in key order. */
  public static List<MeteredRegion> listOnlineRegions(TableName table) {
    return INSTANCES.stream()
        .filter(region -> region.getRegionInfo().getTable().equals(table) && region.isOnline())
        .sorted(Comparator.comparing(HRegion::getRegionInfo, RegionInfo.COMPARATOR))
        .toList();
  }

  @SuppressWarnings("ReferenceEquality") // See INSTANCES.
  private boolean isOnline() {
    return isAvailable()
        && rsServices != null
        && rsServices.getRegion(getRegionInfo().getEncodedName()) == this;
  }

  /** Returns false while a flush is due or running, or a compaction is queued or running. */
  public boolean isIdle() {
    // In this order: a flush counts as pending before it shrinks the MemStore.
    return getMemStoreHeapSize() + getMemStoreOffHeapSize() <= getMemStoreFlushSize()
        && pendingWorkCount.get() == 0;
  }

  /** Does now what the server's periodic check would do later. */
  public void requestDueCompactions() throws IOException {
    for (HStore store : getStores()) {
      if (store.needsCompaction() && rsServices instanceof HRegionServer server) {
        server.getCompactSplitThread().requestSystemCompaction(this, store, "A test waits for it");
      }
    }
  }

  @Override
  public @Nullable BlockCache getBlockCache() {
    BlockCache cache = super.getBlockCache();
    return cache == null || isSystemRegion() ? cache : MeteredBlockCache.wrapCache(cache);
  }

  /** Returns the cache itself, which all regions of the server share. */
  public ResizableBlockCache getServerBlockCache() {
    return (ResizableBlockCache) super.getBlockCache();
  }

  @Override
  protected HStore instantiateHStore(ColumnFamilyDescriptor family, boolean warmup)
      throws IOException {
    return family.isMobEnabled() || isSystemRegion()
        ? super.instantiateHStore(family, warmup)
        : new MeteredStore(this, family, conf, warmup);
  }

  private boolean isSystemRegion() {
    return getRegionInfo().getTable().isSystemTable();
  }

  @Override
  public FlushResultImpl flushcache(
      List<byte[]> families, boolean writeMarker, FlushLifeCycleTracker tracker)
      throws IOException {
    pendingWorkCount.incrementAndGet();
    try {
      var start = HdfsTraffic.ofCurrentThread();
      FlushResultImpl result = super.flushcache(families, writeMarker, tracker);
      if (result.isFlushSucceeded()) {
        chargeTest(StorageUsage.ofFlush(start.measureIncrease().bytesWritten()));
      }
      return result;
    } finally {
      pendingWorkCount.decrementAndGet();
    }
  }

  @Override
  public boolean compact(
      CompactionContext compaction, HStore store, ThroughputController throttle, User user)
      throws IOException {
    var start = HdfsTraffic.ofCurrentThread();
    boolean completed = super.compact(compaction, store, throttle, user);
    if (completed) {
      chargeTest(StorageUsage.ofCompaction(start.measureIncrease().bytesWritten()));
    }
    return completed;
  }

  @Override
  public void incrementCompactionsQueuedCount() {
    pendingWorkCount.incrementAndGet();
    super.incrementCompactionsQueuedCount();
  }

  /** HBase calls this when a compaction has ended, or has selected no file. */
  @Override
  public void decrementCompactionsQueuedCount() {
    super.decrementCompactionsQueuedCount();
    pendingWorkCount.decrementAndGet();
  }

  private void chargeTest(StorageUsage usage) {
    TestContext.findActive()
        .filter(test -> test.usesTable(getRegionInfo().getTable()))
        .ifPresent(test -> test.getTrace().addStorageUsage(usage, Map.of()));
  }
}
