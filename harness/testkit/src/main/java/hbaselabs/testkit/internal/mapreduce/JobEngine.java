package hbaselabs.testkit.internal.mapreduce;

import hbaselabs.testkit.internal.diagnostics.JobException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;

/** Runs the jobs of one program: the local runner, or YARN. */
interface JobEngine extends AutoCloseable {
  /** What an engine knows about a completed job, besides its counters. */
  record JobDetails(
      List<Long> recordsByReducer, SortedSet<String> columnsRead, Optional<JobException> failure) {}

  /** Adds this engine's properties to the configuration that the program receives. */
  void configure(Configuration configuration) throws IOException, InterruptedException;

  /** Adapts a job that is about to be submitted to this engine, and returns the client for it. */
  ClientProtocol createClient(Configuration job) throws IOException;

  JobDetails getDetails(JobID id, boolean succeeded, ClientProtocol client)
      throws IOException, InterruptedException;

  @Override
  void close();
}
