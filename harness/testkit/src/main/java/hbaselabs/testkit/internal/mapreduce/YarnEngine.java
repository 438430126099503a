package hbaselabs.testkit.internal.mapreduce;

import hbaselabs.testkit.internal.cluster.Configurations;
import hbaselabs.testkit.internal.cluster.SharedCluster;
import hbaselabs.testkit.internal.cluster.YarnApplications;
import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.diagnostics.JobException;
import hbaselabs.testkit.internal.diagnostics.StackFrames;
import hbaselabs.testkit.internal.metering.AccessPolicy;
import hbaselabs.testkit.internal.metering.TestContext;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.mapreduce.JarFinder;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableOutputFormat;
import org.apache.hadoop.mapred.YARNRunner;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskReport;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;

/** YARN. Each task is a JVM with only Hadoop and the job's jars, so its RPCs are not metered. */
final class YarnEngine implements JobEngine {
  /**
   * One class from each library that answers may use besides HBase. Their jars are shipped as with
   * {@code -libjars}.
   */
  private static final List<String> LIBRARIES =
      List.of("hbaselabs.NotDoneYet", "org.apache.commons.csv.CSVFormat");

  @Override
  public void configure(Configuration configuration) throws IOException, InterruptedException {
    // An external cluster's configuration already names its YARN.
    if (TestkitOptions.get().usesExternalCluster()) {
      YarnApplications.checkServersListening(configuration);
    } else {
      YarnCluster.get().configure(configuration);
    }
  }

  @Override
  public ClientProtocol createClient(Configuration job) throws IOException {
    Optional<TestContext> context = TestContext.findActive();
    if (context.isPresent()) {
      checkOutputs(job, context.get().getAccessPolicy());
      context.get().markUnmetered();
    }
    YarnApplications.register(job, SharedCluster.get().getFileSystem());
    job.set(MRConfig.FRAMEWORK_NAME, MRConfig.YARN_FRAMEWORK_NAME);
    Configurations.withoutMetering(new Configuration(false))
        .forEach(property -> job.set(property.getKey(), property.getValue()));
    // Maven leaves a lab's classes in a directory, where setJarByClass finds no jar.
    JobClasses.findUserClasses(job)
        .findFirst()
        .ifPresent(type -> job.setIfUnset(Job.JAR, JarFinder.getJar(type)));
    TableMapReduceUtil.addDependencyJarsForClasses(
        job, LIBRARIES.stream().map(job::getClassByNameOrNull).toArray(Class<?>[]::new));
    return new YARNRunner(job);
  }

  /** The access policy does not reach a container, so it checks the job's outputs at submission. */
  private static void checkOutputs(Configuration job, AccessPolicy policy) throws IOException {
    String table = job.get(TableOutputFormat.OUTPUT_TABLE);
    if (table != null) {
      policy.getHBaseAllowlist().checkWrite(table);
    }
    String directory = job.get(FileOutputFormat.OUTDIR);
    if (directory != null) {
      var path = new Path(directory);
      policy
          .getHdfsAllowlist()
          .checkWrite(
              "create",
              Path.getPathWithoutSchemeAndAuthority(path),
              path.getFileSystem(job)::exists);
    }
  }

  @Override
  public JobDetails getDetails(JobID id, boolean succeeded, ClientProtocol client)
      throws IOException, InterruptedException {
    if (!succeeded) {
      return new JobDetails(List.of(), new TreeSet<>(), Optional.of(readFailure(id, client)));
    }
    List<Long> recordsByReducer =
        Stream.of(client.getTaskReports(id, TaskType.REDUCE))
            .sorted(Comparator.comparing(TaskReport::getTaskID))
            .map(task ->
                task.getTaskCounters().findCounter(TaskCounter.REDUCE_INPUT_RECORDS).getValue())
            .toList();
    return new JobDetails(recordsByReducer, new TreeSet<>(), Optional.empty());
  }

  /** YARN reports a task's exception as text, whose stack trace still gives the source location. */
  private static JobException readFailure(JobID id, ClientProtocol client)
      throws IOException, InterruptedException {
    String report = client.getJobStatus(id).getFailureInfo();
    for (var event : client.getTaskCompletionEvents(id, 0, Integer.MAX_VALUE)) {
      String diagnostics = String.join("\n", client.getTaskDiagnostics(event.getTaskAttemptId()));
      if (StackFrames.parse(diagnostics).length > 0) {
        report = diagnostics;
        break;
      }
    }
    var thrown = new IOException(report.strip());
    thrown.setStackTrace(StackFrames.parse(report));
    return new JobException("", thrown);
  }

  @Override
  public void close() {}
}
