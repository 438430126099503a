package hbaselabs.testkit.internal.trace;

import hbaselabs.testkit.internal.cost.BudgetCheck;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The part of a test between two resets of its totals. Its sums also cover the calls that the trace
 * has omitted. The trace's lock guards it, and callers get copies.
 */
public final class Interval {
  private static final int MAX_BUDGET_CHECKS = 40;

  private final int index;
  private final long firstCallIndex;
  private final Map<RegionName, RegionUsage> usageByRegion = new LinkedHashMap<>();
  private final List<TracedJob> jobs = new ArrayList<>();
  private final List<BudgetCheck> budgetChecks = new ArrayList<>();
  private final Map<String, Long> blockCountsByFile = new HashMap<>();
  private StorageUsage storageUsage = StorageUsage.ZERO;
  private long callCount;
  private Usage usage = Usage.ZERO;

  Interval(int index, long firstCallIndex) {
    this.index = index;
    this.firstCallIndex = firstCallIndex;
  }

  /** Returns the number of resets before this interval. */
  public int getIndex() {
    return index;
  }

  public Usage getUsage() {
    return usage;
  }

  public Map<RegionName, RegionUsage> getUsageByRegion() {
    return usageByRegion;
  }

  public StorageUsage getStorageUsage() {
    return storageUsage;
  }

  /** Returns the data blocks that were read, by the name of their store file. */
  public Map<String, Long> getBlockCountsByFile() {
    return blockCountsByFile;
  }

  public List<TracedJob> getJobs() {
    return jobs;
  }

  public List<BudgetCheck> getBudgetChecks() {
    return budgetChecks;
  }

  public boolean isEmpty() {
    return callCount == 0 && usage.equals(Usage.ZERO) && jobs.isEmpty() && budgetChecks.isEmpty();
  }

  boolean containsCall(long callIndex) {
    return callIndex >= firstCallIndex && callIndex < firstCallIndex + callCount;
  }

  void countCall() {
    callCount++;
  }

  void addUsage(Usage added, Map<RegionName, RegionUsage> addedByRegion) {
    usage = usage.plus(added);
    addedByRegion.forEach((region, share) -> usageByRegion.merge(region, share, RegionUsage::plus));
  }

  void addStorageUsage(StorageUsage added, Map<String, Long> addedBlocksByFile) {
    storageUsage = storageUsage.plus(added);
    addedBlocksByFile.forEach((file, count) -> blockCountsByFile.merge(file, count, Long::sum));
  }

  /** Always keeps the latest check, since one that fails ends the test. */
  void addBudgetCheck(BudgetCheck check) {
    if (budgetChecks.size() == MAX_BUDGET_CHECKS) {
      budgetChecks.removeLast();
    }
    budgetChecks.add(check);
  }

  Interval copy() {
    var copy = new Interval(index, firstCallIndex);
    copy.callCount = callCount;
    copy.addUsage(usage, usageByRegion);
    copy.addStorageUsage(storageUsage, blockCountsByFile);
    copy.jobs.addAll(jobs);
    copy.budgetChecks.addAll(budgetChecks);
    return copy;
  }
}
