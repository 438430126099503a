package hbaselabs.testkit.internal.explanation;

import hbaselabs.testkit.internal.cost.CostSummary;
import hbaselabs.testkit.internal.cost.Measure;
import hbaselabs.testkit.internal.trace.Interval;
import hbaselabs.testkit.internal.trace.StorageUsage;
import hbaselabs.testkit.internal.trace.Trace;
import hbaselabs.testkit.internal.trace.TracedJob;
import hbaselabs.testkit.internal.trace.Usage;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapreduce.TaskCounter;

/** Sums over a trace. */
final class Costs {
  private Costs() {}

  static CostSummary summarize(Trace trace) {
    long adminCallCount =
        ApiCall.listFrom(trace.getCalls()).stream().filter(ApiCall::isAdminCall).count();
    return summarize(trace.getUsage(), adminCallCount, trace.getJobs());
  }

  static CostSummary summarize(Usage usage, long adminCallCount, List<TracedJob> jobs) {
    return new CostSummary(
        usage.rpcCount(),
        usage.rowsRead(),
        usage.rowsReturned(),
        usage.bytesReturned(),
        usage.mutationCount(),
        adminCallCount,
        jobs.size(),
        countShuffledRecords(jobs));
  }

  static TestExplanation.Measurement measure(Interval interval) {
    Usage usage = interval.getUsage();
    List<TracedJob> jobs = interval.getJobs();
    Map<Measure, Long> totals = new EnumMap<>(Measure.class);
    totals.put(Measure.RPCS, usage.rpcCount());
    totals.put(Measure.REGIONS, (long) interval.getUsageByRegion().size());
    totals.put(Measure.ROWS_READ, usage.rowsRead());
    totals.put(Measure.ROWS_RETURNED, usage.rowsReturned());
    totals.put(Measure.CELLS_RETURNED, usage.cellsReturned());
    totals.put(Measure.BYTES_RETURNED, usage.bytesReturned());
    totals.put(Measure.VALUE_BYTES_RETURNED, usage.valueBytesReturned());
    totals.put(Measure.CELLS_PER_RESULT, usage.maxCellsPerResult());
    totals.put(Measure.MUTATIONS, usage.mutationCount());
    totals.put(Measure.MAP_TASKS, jobs.stream().mapToLong(TracedJob::mapTaskCount).sum());
    totals.put(Measure.REDUCE_TASKS, jobs.stream().mapToLong(TracedJob::getReduceTaskCount).sum());
    totals.put(Measure.RECORDS_SHUFFLED, countShuffledRecords(jobs));
    StorageUsage storage = interval.getStorageUsage();
    totals.put(Measure.STORE_FILES_TOUCHED, storage.storeFilesTouched());
    totals.put(Measure.BLOCKS_READ, storage.blocksRead());
    totals.put(Measure.CACHE_HITS, storage.cacheHits());
    totals.put(Measure.CACHE_MISSES, storage.blocksRead() - storage.cacheHits());
    totals.put(Measure.BYTES_READ_FROM_DISK, storage.bytesReadFromDisk());
    totals.put(Measure.BYTES_FLUSHED, storage.bytesFlushed());
    totals.put(Measure.BYTES_REWRITTEN, storage.bytesRewritten());
    return new TestExplanation.Measurement(interval.getIndex(), totals, interval.getBudgetChecks());
  }

  static long readCounter(TracedJob job, TaskCounter counter) {
    return job.counters().findCounter(counter).getValue();
  }

  private static long countShuffledRecords(List<TracedJob> jobs) {
    return jobs.stream().mapToLong(job -> readCounter(job, TaskCounter.REDUCE_INPUT_RECORDS)).sum();
  }
}
