package hbaselabs.testkit.internal.trace;

/** The work of the region servers' stores. {@code StorageCost} describes each count. */
public record StorageUsage(
    long storeFilesTouched,
    long blocksRead,
    long cacheHits,
    long bytesReadFromDisk,
    long flushCount,
    long bytesFlushed,
    long compactionCount,
    long bytesRewritten) {
  public static final StorageUsage ZERO = ofReads(0, 0, 0, 0);

  public static StorageUsage ofReads(
      long storeFilesTouched, long blocksRead, long cacheHits, long bytesReadFromDisk) {
    return new StorageUsage(
        storeFilesTouched, blocksRead, cacheHits, bytesReadFromDisk, 0, 0, 0, 0);
  }

  public static StorageUsage ofFlush(long bytesWritten) {
    return new StorageUsage(0, 0, 0, 0, 1, bytesWritten, 0, 0);
  }

  public static StorageUsage ofCompaction(long bytesWritten) {
    return new StorageUsage(0, 0, 0, 0, 0, 0, 1, bytesWritten);
  }

  StorageUsage plus(StorageUsage other) {
    return new StorageUsage(
        storeFilesTouched + other.storeFilesTouched,
        blocksRead + other.blocksRead,
        cacheHits + other.cacheHits,
        bytesReadFromDisk + other.bytesReadFromDisk,
        flushCount + other.flushCount,
        bytesFlushed + other.bytesFlushed,
        compactionCount + other.compactionCount,
        bytesRewritten + other.bytesRewritten);
  }
}
