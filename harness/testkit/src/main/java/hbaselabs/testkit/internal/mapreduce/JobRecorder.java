package hbaselabs.testkit.internal.mapreduce;

import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.testkit.internal.diagnostics.TestFailure;
import hbaselabs.testkit.internal.metering.TestContext;
import hbaselabs.testkit.internal.trace.TracedJob;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.jspecify.annotations.Nullable;

/** Records the jobs of one program. The program's configuration holds the recorder's id. */
public final class JobRecorder implements AutoCloseable {
  private static final String ID_KEY = "hbaselabs.recorder.id";
  private static final Map<String, JobRecorder> BY_ID = new ConcurrentHashMap<>();

  private final String id = UUID.randomUUID().toString();
  private final Configuration baseConfiguration;
  private final JobEngine engine;
  private final List<RecordedJob> jobs = new CopyOnWriteArrayList<>();

  public JobRecorder(Configuration baseConfiguration) throws IOException {
    this.baseConfiguration = baseConfiguration;
    TestkitOptions options = TestkitOptions.get();
    boolean externalYarn =
        MRConfig.YARN_FRAMEWORK_NAME.equals(baseConfiguration.get(MRConfig.FRAMEWORK_NAME));
    boolean miniYarn = options.useYarn() && !options.usesExternalCluster();
    boolean localRequired =
        TestContext.findActive().filter(TestContext::isLocalRunnerRequired).isPresent();
    engine = (externalYarn || miniYarn) && !localRequired ? new YarnEngine() : new LocalEngine();
    RecordingProtocolProvider.moveToFront();
    BY_ID.put(id, this);
  }

  static @Nullable JobRecorder findFor(Configuration job) {
    return BY_ID.get(job.get(ID_KEY, ""));
  }

  /** Returns a copy of the base configuration whose jobs this recorder receives. */
  public Configuration createConfiguration() throws IOException, InterruptedException {
    var configuration = new Configuration(baseConfiguration);
    configuration.set(ID_KEY, id);
    engine.configure(configuration);
    return configuration;
  }

  ClientProtocol record(Configuration job) throws IOException {
    // The engine's own clients for this job must not be recorded again.
    job.unset(ID_KEY);
    var recorded = new RecordedJob(job, engine);
    jobs.add(recorded);
    return recorded.createClientProxy();
  }

  /** Waits for every job that was submitted. */
  public List<TracedJob> awaitJobs() throws IOException, InterruptedException {
    List<TracedJob> completed = new ArrayList<>();
    for (RecordedJob job : jobs) {
      job.awaitCompletion().ifPresent(completed::add);
    }
    return completed;
  }

  public void checkJobsWereAwaited() {
    if (jobs.stream().anyMatch(RecordedJob::wasLeftRunning)) {
      throw TestFailure.ofAssertion(
          Failure.of(FailureKind.WRONG_ANSWER, "Your code returned without waiting for its job.")
              .withDiagnosis(
                  "Cause: submit() only starts a job. waitForCompletion waits, and says whether it succeeded."));
    }
  }

  @Override
  public void close() {
    BY_ID.remove(id);
    engine.close();
  }
}
