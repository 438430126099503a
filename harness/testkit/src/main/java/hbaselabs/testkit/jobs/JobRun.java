package hbaselabs.testkit.jobs;

import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.assertj.core.api.AssertProvider;

/**
 * A completed job. Check it with AssertJ's {@code assertThat(run)}; its HBase RPCs are in the
 * sandbox's cost.
 *
 * @param settings the job's Configuration, as its driver submitted it
 * @param recordsByReducer the input records of each reducer; empty for a map-only job
 * @param columnsRead the columns of the mappers' input rows, as {@code family:qualifier}
 * @param failure why the job failed, if it did
 */
public record JobRun(
    Configuration settings,
    int mapTasks,
    List<Long> recordsByReducer,
    SortedSet<String> columnsRead,
    Counters counters,
    Optional<JobFailure> failure)
    implements AssertProvider<JobAssert> {

  public long counter(Enum<?> name) {
    return counters.findCounter(name).getValue();
  }

  public int reduceTasks() {
    return settings.getInt(Job.NUM_REDUCES, 1);
  }

  /** The records that crossed from mappers to reducers, after any combiner. */
  public long recordsShuffled() {
    return counter(TaskCounter.REDUCE_INPUT_RECORDS);
  }

  /** The number of calls of {@code reduce}. */
  public long keysReduced() {
    return counter(TaskCounter.REDUCE_INPUT_GROUPS);
  }

  /** The name of the mapper's class. */
  public String mapper() {
    return settings.get(Job.MAP_CLASS_ATTR, Mapper.class.getName());
  }

  /** Throws the job's failure, if it has one. */
  public void requireSuccess() throws JobFailure {
    if (failure.isPresent()) {
      throw failure.get();
    }
  }

  @Override
  public JobAssert assertThat() {
    return new JobAssert(this);
  }
}
