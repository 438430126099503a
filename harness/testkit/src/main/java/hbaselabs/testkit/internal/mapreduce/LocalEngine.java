package hbaselabs.testkit.internal.mapreduce;

import hbaselabs.testkit.internal.cluster.JobLocalFileSystem;
import hbaselabs.testkit.internal.diagnostics.JobException;
import hbaselabs.testkit.internal.metering.TestContext;
import hbaselabs.testkit.internal.process.ScratchDirectory;
import hbaselabs.testkit.internal.support.ChildFirstClassLoader;
import hbaselabs.testkit.internal.support.LogListener;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.log4j.Logger;

/** Hadoop's local runner, whose tasks are threads in this JVM. */
final class LocalEngine implements JobEngine {
  private static final Duration FAILURE_LOG_TIMEOUT = Duration.ofSeconds(5);

  private final File directory;
  private final List<ChildFirstClassLoader> taskLoaders = new CopyOnWriteArrayList<>();
  private final Map<String, CompletableFuture<Throwable>> errorsByJobId = new ConcurrentHashMap<>();
  private final LogListener failureListener;

  LocalEngine() throws IOException {
    directory = Files.createTempDirectory(ScratchDirectory.get(), "jobs").toFile();
    ClassCaches.evictUnusedLoaders();
    // The runner reports why a job failed only to its log, with the job's id as the message.
    failureListener =
        LogListener.attach(
            List.of(Logger.getLogger(LocalJobRunner.class)),
            (jobId, error) -> getErrorFuture(jobId).complete(error));
  }

  @Override
  public void configure(Configuration configuration) {
    JobLocalFileSystem.installIn(configuration);
    configuration.set(MRConfig.LOCAL_DIR, new File(directory, "local").toString());
    configuration.set(
        "mapreduce.jobtracker.staging.root.dir", new File(directory, "staging").toString());
  }

  @Override
  public ClientProtocol createClient(Configuration job) throws IOException {
    job.set(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
    // The tasks share this JVM's class path. Hadoop would still copy each of HBase's jars twice.
    job.unset("tmpjars");
    job.unset(Job.JAR);
    var taskLoader =
        new ChildFirstClassLoader(
            JobClasses.findUserClasses(job).map(ChildFirstClassLoader::getCodeLocation).toList(),
            job.getClassLoader());
    taskLoaders.add(taskLoader);
    RecordingMapper.installIn(job);
    RecordingReducer.installIn(job);
    TestContext.findActive()
        .ifPresent(test -> RepeatedCombiner.installIn(job, test.getCombinerPassCount()));
    return new IsolatedJobRunner(job, _ -> taskLoader);
  }

  @Override
  public JobDetails getDetails(JobID id, boolean succeeded, ClientProtocol client) {
    TaskObservations observations = TaskObservations.of(id);
    return new JobDetails(
        List.copyOf(observations.recordsByReducer().values()),
        observations.columnsRead(),
        succeeded ? Optional.empty() : Optional.of(findFailure(id, observations)));
  }

  private JobException findFailure(JobID id, TaskObservations observations) {
    JobException taskFailure = observations.taskFailures().peek();
    if (taskFailure != null) {
      return taskFailure;
    }
    // The runner logs after it has set the job's state. Another logging backend hides the event.
    var unknownCause =
        new IOException("Its cause is in the log of " + LocalJobRunner.class.getName());
    return new JobException(
        "",
        getErrorFuture(id.toString())
            .completeOnTimeout(unknownCause, FAILURE_LOG_TIMEOUT.toSeconds(), TimeUnit.SECONDS)
            .join());
  }

  private CompletableFuture<Throwable> getErrorFuture(String jobId) {
    return errorsByJobId.computeIfAbsent(jobId, _ -> new CompletableFuture<>());
  }

  @Override
  public void close() {
    failureListener.detach();
    TaskObservations.clearAll();
    taskLoaders.forEach(IOUtils::closeQuietly);
    FileUtils.deleteQuietly(directory);
  }
}
