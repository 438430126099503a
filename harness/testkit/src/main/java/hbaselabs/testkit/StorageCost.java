package hbaselabs.testkit;

import org.assertj.core.api.AssertProvider;

/**
 * What the region servers' stores did, counted inside them. Reads count only for the RPCs of the
 * code under test. Flushes and compactions count for all of the test's tables, whoever started
 * them.
 *
 * @param storeFilesTouched for each Get, and each scan in each region, the files of which it read a
 *     data block. A file that its Bloom filter, key range or time range rules out is not touched
 * @param blocksRead data blocks, whether from the block cache or from HDFS
 * @param cacheHits those of {@code blocksRead} that were in the block cache
 * @param bytesReadFromDisk bytes from HDFS, with index and Bloom blocks
 * @param bytesFlushed bytes that flushes wrote to HDFS
 * @param bytesRewritten bytes that compactions wrote to HDFS
 */
public record StorageCost(
    long storeFilesTouched,
    long blocksRead,
    long cacheHits,
    long bytesReadFromDisk,
    long flushCount,
    long bytesFlushed,
    long compactionCount,
    long bytesRewritten)
    implements AssertProvider<StorageCostAssert> {

  /** Returns the data blocks that were read from HDFS. */
  public long cacheMisses() {
    return blocksRead - cacheHits;
  }

  @Override
  public StorageCostAssert assertThat() {
    return new StorageCostAssert(this);
  }
}
