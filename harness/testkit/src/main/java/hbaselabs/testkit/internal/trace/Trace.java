package hbaselabs.testkit.internal.trace;

import hbaselabs.testkit.internal.cost.BudgetCheck;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The calls, jobs and scripts of one test. It keeps the first and the latest calls within a fixed
 * size. Its totals also cover the calls in between.
 */
public final class Trace {
  private static final long MAX_FIRST_CALLS_WEIGHT = 1 << 20;
  private static final long MAX_LATEST_CALLS_WEIGHT = 4 << 20;
  private static final int MAX_JOBS_OR_SCRIPTS = 50;
  private static final int MAX_CLOSED_INTERVALS = 49;

  /** The sums since the last {@link #resetTotals}, which a budget checks. */
  public record Totals(
      Usage usage,
      StorageUsage storageUsage,
      int regionCount,
      List<String> adminRpcNames,
      List<TracedCall> calls) {}

  private record Entry(long index, TracedCall call) {}

  private final List<Entry> firstCalls = new ArrayList<>();
  private final Deque<Entry> latestCalls = new ArrayDeque<>();
  private final List<TracedJob> jobs = new ArrayList<>();
  private final List<TracedScript> scripts = new ArrayList<>();
  private final List<Interval> closedIntervals = new ArrayList<>();
  private final List<String> adminRpcNamesSinceReset = new ArrayList<>();
  private long firstCallsWeight;
  private long latestCallsWeight;
  private long callCount;
  private Usage usage = Usage.ZERO;
  private Interval interval = new Interval(0, 0);

  public synchronized void addCall(TracedCall call) {
    var entry = new Entry(callCount++, call);
    interval.countCall();
    if (firstCallsWeight < MAX_FIRST_CALLS_WEIGHT) {
      firstCalls.add(entry);
      firstCallsWeight += call.getWeight();
      return;
    }
    while (latestCallsWeight > MAX_LATEST_CALLS_WEIGHT) {
      latestCallsWeight -= latestCalls.removeFirst().call().getWeight();
    }
    latestCalls.addLast(entry);
    latestCallsWeight += call.getWeight();
  }

  /** Adds a call that reads and writes no row of a user's table. */
  public synchronized void addAdminCall(TracedCall call) {
    addCall(call);
    adminRpcNamesSinceReset.add(call.getRpcName());
  }

  /** Charges one request or response to {@code call}, whether or not the trace still holds it. */
  public synchronized void addUsage(
      TracedCall call, Usage added, Map<RegionName, RegionUsage> addedByRegion) {
    call.addUsage(added, addedByRegion);
    usage = usage.plus(added);
    interval.addUsage(added, addedByRegion);
  }

  public synchronized void addStorageUsage(StorageUsage added, Map<String, Long> blocksByFile) {
    interval.addStorageUsage(added, blocksByFile);
  }

  public synchronized void addJob(TracedJob job) {
    if (jobs.size() < MAX_JOBS_OR_SCRIPTS) {
      jobs.add(job);
      interval.getJobs().add(job);
    }
  }

  public synchronized void addScript(TracedScript script) {
    if (scripts.size() < MAX_JOBS_OR_SCRIPTS) {
      scripts.add(script);
    }
  }

  public synchronized void addBudgetCheck(BudgetCheck check) {
    interval.addBudgetCheck(check);
  }

  public synchronized void resetTotals() {
    if (!interval.isEmpty() && closedIntervals.size() < MAX_CLOSED_INTERVALS) {
      closedIntervals.add(interval);
    }
    interval = new Interval(interval.getIndex() + 1, callCount);
    adminRpcNamesSinceReset.clear();
  }

  public synchronized Totals getTotals() {
    return new Totals(
        interval.getUsage(),
        interval.getStorageUsage(),
        interval.getUsageByRegion().size(),
        List.copyOf(adminRpcNamesSinceReset),
        getCalls(interval));
  }

  /** Returns the sum over the whole test. */
  public synchronized Usage getUsage() {
    return usage;
  }

  /** Returns the calls that were kept, in order. */
  public synchronized List<TracedCall> getCalls() {
    return Stream.concat(firstCalls.stream(), latestCalls.stream()).map(Entry::call).toList();
  }

  /** Returns the calls of {@code part} that were kept, in order. */
  public synchronized List<TracedCall> getCalls(Interval part) {
    return Stream.concat(firstCalls.stream(), latestCalls.stream())
        .filter(entry -> part.containsCall(entry.index()))
        .map(Entry::call)
        .toList();
  }

  /** Returns the first intervals that are not empty, and then the current one. */
  public synchronized List<Interval> getIntervals() {
    return Stream.concat(closedIntervals.stream(), Stream.of(interval))
        .map(Interval::copy)
        .toList();
  }

  public synchronized long getOmittedCallCount() {
    return callCount - firstCalls.size() - latestCalls.size();
  }

  public synchronized List<TracedJob> getJobs() {
    return List.copyOf(jobs);
  }

  public synchronized List<TracedScript> getScripts() {
    return List.copyOf(scripts);
  }

  public synchronized Optional<TracedScript> findLastScript() {
    return scripts.reversed().stream().findFirst();
  }
}
