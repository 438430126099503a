package hbaselabs.testkit.internal.storage;

import hbaselabs.testkit.internal.metering.StorageMeter;
import java.io.IOException;
import java.util.NavigableSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.io.hfile.BlockType;
import org.apache.hadoop.hbase.io.hfile.CacheConfig;
import org.apache.hadoop.hbase.regionserver.HRegion;
import org.apache.hadoop.hbase.regionserver.HStore;
import org.apache.hadoop.hbase.regionserver.KeyValueScanner;

/** HBase's store, which shows each of its scanners and block reads to the {@link StorageMeter}. */
final class MeteredStore extends HStore {
  MeteredStore(
      HRegion region, ColumnFamilyDescriptor family, Configuration configuration, boolean warmup)
      throws IOException {
    super(region, family, configuration, warmup);
  }

  /**
   * Blocks are counted as lookups in the cache, which a family with BLOCKCACHE off would skip. Its
   * blocks are still never cached, so each such lookup misses.
   */
  @Override
  protected CacheConfig createCacheConf(ColumnFamilyDescriptor family) {
    return new CacheConfig(super.createCacheConf(family)) {
      @Override
      public boolean shouldReadBlockFromCache(BlockType blockType) {
        return true;
      }
    };
  }

  @Override
  public KeyValueScanner getScanner(Scan scan, NavigableSet<byte[]> columns, long readPoint)
      throws IOException {
    StorageMeter.findCurrentReads()
        .ifPresent(reads ->
            reads.recordScannerOpened(
                getStorefiles().stream().map(file -> file.getPath().getName()).toList()));
    return super.getScanner(scan, columns, readPoint);
  }
}
