package hbaselabs.cli.execution;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.LabSnapshot;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.io.CommandException;
import hbaselabs.testkit.internal.config.ClusterProperties;
import hbaselabs.testkit.internal.config.Defaults;
import hbaselabs.worker.protocol.Event;
import hbaselabs.worker.protocol.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs attempts on a worker, which it reuses between them. If the code under test hangs, exits or
 * runs out of memory, that task fails and a new worker runs the rest. An infrastructure error is
 * never a verdict: it is thrown as a {@link CommandException}.
 */
public final class AttemptRunner implements AutoCloseable {
  private final WorkerOptions options;
  private final Consumer<String> noticeListener;
  private final Set<Lab> preparedLabs = new HashSet<>();
  private List<Attempt> nextAttempts = List.of();
  private ClusterProperties clusterProperties = ClusterProperties.NONE;
  private @Nullable WorkerClient worker;

  /**
   * How an attempt is sent to the worker.
   *
   * @param eventListener gets the further event that the wrapped request asks for
   * @param keepsWorker whether the worker stays until {@link #close}, even if it can run no more
   */
  private record RequestKind(
      Function<Request.RunAttempt, Request> wrapper,
      Consumer<Event> eventListener,
      boolean keepsWorker) {
    static final RequestKind RUN =
        new RequestKind(request -> request, _ -> {}, /* keepsWorker= */ false);
  }

  /** {@code noticeListener} gets messages for the user, such as the start of a download. */
  public AttemptRunner(WorkerOptions options, Consumer<String> noticeListener) {
    this.options = options;
    this.noticeListener = noticeListener;
  }

  /** Starts a worker that suits {@code lab}, so that its next attempt does not wait for one. */
  public void prestartWorker(Lab lab) throws IOException, InterruptedException {
    var _ = getOrStartWorker(lab);
  }

  /** Lets the next attempt start a new worker if this one exited while idle, instead of failing. */
  public void discardExitedWorker() {
    if (worker != null && !worker.isAlive()) {
      noticeListener.accept(worker.describeIdleExit());
      close();
    }
  }

  /** In grading, lets the next attempt share its worker with {@code attempts}, which follow it. */
  public void setNextAttempts(List<Attempt> attempts) {
    nextAttempts = attempts;
  }

  /** Returns when the cluster responds. */
  public void checkCluster() throws IOException, InterruptedException {
    getOrStartWorker().checkCluster();
  }

  /**
   * Compiles the student's sources and the tests, runs nothing, and returns the tasks that do not
   * compile or that the grader's allowlist rejects.
   */
  public SequencedMap<Task, Verdict> findBrokenTasks(Lab lab)
      throws IOException, InterruptedException {
    return findBrokenTasks(lab.courseRoot(), lab.getTasks());
  }

  /** As {@link #findBrokenTasks(Lab)}, for the sources under {@code root}. */
  public SequencedMap<Task, Verdict> findBrokenTasks(Path root, List<Task> tasks)
      throws IOException, InterruptedException {
    return findBrokenTasks(
        Attempt.ofSourcesIn(root, tasks, Defaults.SEED, Request.Extent.CHECK_ALLOWLIST));
  }

  /** As {@link #findBrokenTasks(Lab)}, for an attempt whose extent is {@code CHECK_ALLOWLIST}. */
  SequencedMap<Task, Verdict> findBrokenTasks(Attempt attempt)
      throws IOException, InterruptedException {
    SequencedMap<Task, Verdict> verdicts = new LinkedHashMap<>();
    if (!runUntilRestartRequired(
        attempt, attempt.readSnapshot(), attempt.tasks(), RequestKind.RUN, verdicts::put)) {
      close();
    }
    verdicts.values().removeIf(Verdict::isPassed);
    return verdicts;
  }

  public SequencedMap<Task, Verdict> runAttempt(Attempt attempt)
      throws IOException, InterruptedException {
    return runAttempt(attempt, (_, _) -> {});
  }

  /**
   * Returns a verdict for every task, and passes each to {@code listener} as soon as it is known.
   */
  public SequencedMap<Task, Verdict> runAttempt(Attempt attempt, BiConsumer<Task, Verdict> listener)
      throws IOException, InterruptedException {
    return runAttempt(attempt, attempt.readSnapshot(), listener);
  }

  /** Runs {@code snapshot} of the attempt's sources, whatever is on disk by then. */
  public SequencedMap<Task, Verdict> runAttempt(
      Attempt attempt, LabSnapshot snapshot, BiConsumer<Task, Verdict> listener)
      throws IOException, InterruptedException {
    return runTasks(attempt, snapshot, RequestKind.RUN, listener);
  }

  private SequencedMap<Task, Verdict> runTasks(
      Attempt attempt, LabSnapshot snapshot, RequestKind kind, BiConsumer<Task, Verdict> listener)
      throws IOException, InterruptedException {
    ToolDownloader.downloadIfMissing(attempt.getLab(), noticeListener);
    SequencedMap<Task, Verdict> verdicts = new LinkedHashMap<>();
    BiConsumer<Task, Verdict> collector =
        (task, verdict) -> {
          Verdict diagnosed = addEncodingErrors(verdict, snapshot);
          verdicts.put(task, diagnosed);
          listener.accept(task, diagnosed);
        };
    List<Task> tasks = attempt.tasks();
    while (verdicts.size() < tasks.size()) {
      boolean reusable = false;
      try {
        reusable =
            runUntilRestartRequired(
                attempt, snapshot, tasks.subList(verdicts.size(), tasks.size()), kind, collector);
      } finally {
        if (!kind.keepsWorker()
            && (!reusable || attempt.getLab().getMetadata().requiresFreshWorker())) {
          close();
        }
      }
    }
    return verdicts;
  }

  /** Runs the attempt's only task, and returns what the code did in each test. */
  public Inspection<Event.TaskExplained> explainTask(Attempt attempt, LabSnapshot snapshot)
      throws IOException, InterruptedException {
    return inspectTask(
        attempt,
        snapshot,
        Request.ExplainAttempt::new,
        Event.TaskExplained.class,
        /* keepsWorker= */ false);
  }

  /**
   * Runs the attempt's only task, and keeps the tables of one test until {@link #close}. Unless the
   * cluster is external, {@code configDirectory} receives its client configuration.
   */
  public Inspection<Event.TablesRetained> retainTables(Attempt attempt, Path configDirectory)
      throws IOException, InterruptedException {
    return inspectTask(
        attempt,
        attempt.readSnapshot(),
        request -> new Request.RetainTables(request, configDirectory.toString()),
        Event.TablesRetained.class,
        /* keepsWorker= */ true);
  }

  private <T extends Event> Inspection<T> inspectTask(
      Attempt attempt,
      LabSnapshot snapshot,
      Function<Request.RunAttempt, Request> requestWrapper,
      Class<T> eventType,
      boolean keepsWorker)
      throws IOException, InterruptedException {
    List<T> events = new ArrayList<>();
    var kind =
        new RequestKind(requestWrapper, event -> events.add(eventType.cast(event)), keepsWorker);
    Verdict verdict = runTasks(attempt, snapshot, kind, (_, _) -> {}).firstEntry().getValue();
    return new Inspection<>(verdict, events.stream().findFirst());
  }

  private static Verdict addEncodingErrors(Verdict verdict, LabSnapshot snapshot) {
    return verdict.status().isFailure()
        ? verdict.appendDiagnosis(snapshot.getAnswerTree().findEncodingErrors())
        : verdict;
  }

  /** Runs at least one of {@code tasks}. Returns whether the worker can be reused. */
  private boolean runUntilRestartRequired(
      Attempt attempt,
      LabSnapshot snapshot,
      List<Task> tasks,
      RequestKind kind,
      BiConsumer<Task, Verdict> listener)
      throws IOException, InterruptedException {
    Request.RunAttempt request = attempt.createRequest(snapshot, tasks);
    if (options.grading() && !preparedLabs.remove(attempt.getLab())) {
      prepareOnNewWorker(attempt.getLab(), request);
    }
    WorkerClient client = getOrStartWorker(attempt.getLab());
    Event.Compiled compiled = client.startAttempt(kind.wrapper().apply(request));
    var compileFailures = CompileFailures.of(attempt, snapshot, compiled);
    var notes = new DeprecationNotes(snapshot, compiled.oldApiUses());
    for (Task task : tasks) {
      if (compiled.runnableClasses().contains(task.getTestClassName())) {
        Event.TaskFinished result =
            client.awaitTaskResult(task, attempt.getTimeout(task), kind.eventListener());
        listener.accept(task, notes.addNote(task, Verdict.of(result)));
        if (result.restartRequired()) {
          return false;
        }
      } else {
        listener.accept(task, compileFailures.createVerdict(task));
      }
    }
    return client.awaitRequestCompleted();
  }

  /**
   * A worker that has run untrusted code compiles nothing more. A lab with tools shares no worker,
   * since Java code could configure JRuby.
   */
  private void prepareOnNewWorker(Lab lab, Request.RunAttempt request)
      throws IOException, InterruptedException {
    close();
    List<Request.RunAttempt> requests = new ArrayList<>(List.of(request));
    for (Attempt next : nextAttempts) {
      if (lab.getMetadata().hasTools()
          || next.getLab().getMetadata().hasTools()
          || !lab.getMetadata()
              .clusterProperties()
              .equals(next.getLab().getMetadata().clusterProperties())) {
        break;
      }
      requests.add(next.createRequest(next.readSnapshot(), next.tasks()));
      preparedLabs.add(next.getLab());
    }
    getOrStartWorker(lab).prepareAttempts(requests);
  }

  /** A cluster reads its properties once, so a lab that sets others gets a new worker. */
  private WorkerClient getOrStartWorker(Lab lab) throws IOException, InterruptedException {
    ClusterProperties required = lab.getMetadata().clusterProperties();
    if (worker != null && !required.equals(clusterProperties)) {
      close();
    }
    clusterProperties = required;
    return getOrStartWorker();
  }

  private WorkerClient getOrStartWorker() throws IOException, InterruptedException {
    if (worker == null) {
      if (options.startClusterEagerly() && !options.cli().usesExternalCluster()) {
        new JvmLauncher(options.cli()).refreshCdsArchive();
      }
      worker = new WorkerClient(options, clusterProperties);
    }
    return worker;
  }

  /** Stops the worker. The next attempt starts a new one. */
  @Override
  public void close() {
    preparedLabs.clear();
    if (worker != null) {
      worker.close();
      worker = null;
    }
  }
}
