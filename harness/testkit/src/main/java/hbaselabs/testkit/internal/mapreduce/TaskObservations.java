package hbaselabs.testkit.internal.mapreduce;

import hbaselabs.testkit.internal.diagnostics.JobException;
import java.util.Map;
import java.util.Queue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import org.apache.hadoop.mapreduce.JobID;

/** What the tasks of one local job observed, beyond its counters. */
record TaskObservations(
    SortedMap<Integer, Long> recordsByReducer,
    SortedSet<String> columnsRead,
    Queue<JobException> taskFailures) {
  private static final Map<String, TaskObservations> BY_JOB_ID = new ConcurrentHashMap<>();

  static TaskObservations of(JobID jobId) {
    return BY_JOB_ID.computeIfAbsent(
        jobId.toString(),
        _ ->
            new TaskObservations(
                new ConcurrentSkipListMap<>(),
                new ConcurrentSkipListSet<>(),
                new ConcurrentLinkedQueue<>()));
  }

  static void clearAll() {
    BY_JOB_ID.clear();
  }

  /** Records a task's exception, and returns the exception for the task to throw. */
  JobException recordFailure(String inputDescription, Throwable error) {
    var failure = new JobException(inputDescription, error);
    taskFailures.add(failure);
    return failure;
  }
}
