package hbaselabs.testkit;

import hbaselabs.testkit.internal.cost.Measure;
import hbaselabs.testkit.internal.diagnostics.Mismatch.Metric;

/** Checks a {@link StorageCost} against budgets. Each takes a check to show if it is exceeded. */
public final class StorageCostAssert extends DiagnosticAssert<StorageCostAssert, StorageCost> {
  StorageCostAssert(StorageCost actual) {
    super(actual, StorageCostAssert.class);
  }

  public StorageCostAssert touchedAtMostStoreFiles(long budget, String check) {
    return checkBudget(
        "Touched %,d store files",
        Measure.STORE_FILES_TOUCHED, actual.storeFilesTouched(), budget, check, Metric.STORE_FILES);
  }

  public StorageCostAssert readAtMostBlocks(long budget, String check) {
    return checkBudget(
        "The servers read %,d data blocks",
        Measure.BLOCKS_READ, actual.blocksRead(), budget, check, Metric.BLOCKS);
  }

  public StorageCostAssert missedCacheAtMost(long budget, String check) {
    return checkBudget(
        "%,d data blocks were not in the block cache",
        Measure.CACHE_MISSES, actual.cacheMisses(), budget, check, Metric.CACHE_MISSES);
  }

  public StorageCostAssert readAtMostBytesFromDisk(long budget, String check) {
    return checkBudget(
        "The servers read %,d bytes from HDFS",
        Measure.BYTES_READ_FROM_DISK,
        actual.bytesReadFromDisk(),
        budget,
        check,
        Metric.BYTES_READ_FROM_DISK);
  }

  public StorageCostAssert rewroteAtMostBytes(long budget, String check) {
    return checkBudget(
        "Compactions rewrote %,d bytes",
        Measure.BYTES_REWRITTEN, actual.bytesRewritten(), budget, check, Metric.BYTES_REWRITTEN);
  }
}
