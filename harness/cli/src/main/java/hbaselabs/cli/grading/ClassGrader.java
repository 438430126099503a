package hbaselabs.cli.grading;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.execution.PrivateTestChecker;
import hbaselabs.cli.execution.WorkerOptions;
import hbaselabs.cli.execution.WorkerPool;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.TempDirectory;
import hbaselabs.cli.submission.Identity;
import hbaselabs.cli.submission.Roster;
import hbaselabs.cli.submission.Submission;
import hbaselabs.cli.submission.SubmissionCollector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/** Grades a class concurrently, and reuses the stored results that are up to date. */
public final class ClassGrader {
  private final CliOptions options;
  private final GradingRequest request;
  private final GradeStore store;
  private final Listener listener;

  /** Receives progress and messages, possibly from several threads. */
  public interface Listener {
    /**
     * Called once before grading, with an empty {@code student}, and then after each submission.
     */
    void onProgress(int completedCount, int totalCount, String student);

    void onNotice(String message);
  }

  /**
   * The grades of a class.
   *
   * @param retryRequired whether a submission is ungraded because of the grader
   */
  public record Outcome(
      Gradebook gradebook,
      GradingInputs inputs,
      ClassComparison comparison,
      boolean retryRequired) {}

  public ClassGrader(
      CliOptions options, GradingRequest request, GradeStore store, Listener listener) {
    this.options = options;
    this.request = request;
    this.store = store;
    this.listener = listener;
  }

  public Outcome gradeClass() throws IOException, InterruptedException {
    BubblewrapSandbox sandbox = request.useSandbox() ? createSandbox() : null;
    try (var staging = new TempDirectory()) {
      GradingInputs inputs = GradingInputs.load(request, store, listener::onNotice);
      List<Submission> uploaded = collectSubmissions(inputs.roster(), staging.path());
      var history = new RowHistory(store, inputs.roster(), request.input().toRealPath());
      List<Submission> submissions = history.mergeRows(uploaded, this::isRequestedStudent);
      // The last check of the inputs: nothing has been written or run yet.
      var policy = new ClassPolicy(inputs.policy(), submissions, inputs.roster());
      var assignment = new Assignment(request.labs(), store.resolveSeed(request.seed()));
      var grader = new Grader(options, assignment, listener::onNotice);
      var storedResults = new StoredResults(options, assignment, grader, store);
      history.writeRows();
      var comparison = ClassComparison.compareRows(store, request.labs(), submissions);
      List<Submission> pending =
          submissions.stream()
              .filter(submission -> needsGrading(submission, storedResults))
              .toList();
      listener.onProgress(0, pending.size(), "");
      Map<String, GradeResult> newResults =
          pending.isEmpty()
              ? Map.of()
              : gradeSubmissions(pending, grader, sandbox, storedResults, staging.path());
      List<GradeResult> results =
          submissions.stream()
              .map(submission ->
                  storedResults.resolveResult(submission, newResults.get(submission.student())))
              .map(comparison::addNote)
              .toList();
      return new Outcome(
          policy.applyTo(Gradebook.of(assignment, results)),
          inputs,
          comparison,
          !newResults.values().stream().allMatch(GradeResult::isFinal));
    }
  }

  /** Checks the reference solutions beside the first submissions, whose results wait for that. */
  private Map<String, GradeResult> gradeSubmissions(
      List<Submission> submissions,
      Grader grader,
      @Nullable BubblewrapSandbox sandbox,
      StoredResults storedResults,
      Path stagingDirectory)
      throws IOException, InterruptedException {
    PrivateTestChecker.checkCompilation(options, request.labs());
    Path referenceRoot = Files.createTempDirectory(stagingDirectory, "reference");
    var referenceChecked = new CountDownLatch(1);
    Map<String, GradeResult> results = new HashMap<>();
    List<WorkerPool.Action> actions = new ArrayList<>();
    actions.add(() -> {
      grader.checkReferenceSolutions(
          referenceRoot,
          createWorkerOptions(sandbox, referenceRoot, options.getLogFile("grade-reference")));
      referenceChecked.countDown();
    });
    for (Submission submission : submissions) {
      actions.add(() -> {
        GradeResult unchecked = gradeSubmission(submission, grader, sandbox);
        referenceChecked.await();
        GradeResult result = storeIfFinal(submission, unchecked, storedResults);
        synchronized (results) {
          results.put(submission.student(), result);
          listener.onProgress(results.size(), submissions.size(), submission.student());
        }
      });
    }
    WorkerPool.runActions(actions);
    return results;
  }

  private BubblewrapSandbox createSandbox() throws IOException, InterruptedException {
    List<Path> hiddenPaths =
        List.of(
            options.courseDirectory(),
            request.input(),
            store.directory(),
            Path.of(System.getProperty("user.home")));
    var sandbox = new BubblewrapSandbox(new HarnessBuild(options), request.labs(), hiddenPaths);
    sandbox.checkAvailable();
    return sandbox;
  }

  private List<Submission> collectSubmissions(Roster roster, Path stagingDirectory)
      throws IOException {
    Path input = request.input().toAbsolutePath().normalize();
    if (input.equals(store.directory())) {
      throw new CommandException(
          "--out needs a directory of its own, not that of the submissions.");
    }
    List<Path> optionFiles = new ArrayList<>();
    for (Path file : Arrays.asList(request.rosterFile(), request.policyFile())) {
      if (file != null) {
        optionFiles.add(file.toRealPath());
      }
    }
    Path outputPath = store.directory().toFile().getCanonicalFile().toPath();
    List<Submission> submissions =
        new SubmissionCollector(
                request.labs(), roster, request.charset(), stagingDirectory, listener::onNotice)
            .collectSubmissions(
                input, entry -> !outputPath.startsWith(entry) && !optionFiles.contains(entry));
    if (submissions.isEmpty()) {
      throw new CommandException(
          request.input() + " has no submissions: it needs a directory or a zip for each student.");
    }
    if (request.student() != null && submissions.stream().noneMatch(this::isRequestedStudent)) {
      throw new CommandException(
          "There is no student '%s'. Use a name from grades.csv, such as '%s'."
              .formatted(request.student(), submissions.getFirst().student()));
    }
    return submissions;
  }

  private boolean isRequestedStudent(Submission submission) {
    String student = Objects.requireNonNullElse(request.student(), "");
    Identity identity = submission.identity();
    // A row is renamed to STUDENT_ID if an earlier run has a namesake.
    return !student.isEmpty()
        && List.of(identity.student(), identity.id(), identity.student() + "_" + identity.id())
            .contains(student);
  }

  private boolean needsGrading(Submission submission, StoredResults storedResults) {
    return submission.hasSources()
        && (request.student() == null
            ? !storedResults.hasCurrentResult(submission)
            : isRequestedStudent(submission));
  }

  private WorkerOptions createWorkerOptions(
      @Nullable BubblewrapSandbox sandbox, Path sourceRoot, Path logFile) {
    var isolation =
        sandbox == null
            ? WorkerOptions.Isolation.NONE
            : sandbox.createIsolation(sourceRoot, logFile);
    return new WorkerOptions(options, logFile, Lab.anyUsesCluster(request.labs()), isolation);
  }

  private GradeResult gradeSubmission(
      Submission submission, Grader grader, @Nullable BubblewrapSandbox sandbox)
      throws InterruptedException {
    try {
      return grader.gradeSubmission(
          submission,
          createWorkerOptions(
              sandbox,
              Objects.requireNonNull(submission.root()),
              store.getLogFile(submission.student())));
    } catch (CommandException | IOException | UncheckedIOException e) {
      return createUngradedResult(submission, e);
    }
  }

  /** The next run retries a result that is not stored. Returns the result to report. */
  private static GradeResult storeIfFinal(
      Submission submission, GradeResult result, StoredResults storedResults) {
    try {
      if (result.isFinal()) {
        storedResults.writeResult(submission, result);
      }
      return result;
    } catch (CommandException | IOException | UncheckedIOException e) {
      return createUngradedResult(submission, e);
    }
  }

  private static GradeResult createUngradedResult(Submission submission, Exception cause) {
    return GradeResult.ofUngraded(
        submission.student(), List.of("ungraded: the grader failed. " + cause.getMessage()));
  }
}
