package hbaselabs.cli.grading;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.execution.ToolDownloader;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.execution.WorkerOptions;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.skeleton.Skeletons;
import hbaselabs.cli.skeleton.Solution;
import hbaselabs.cli.submission.Submission;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.DigestUtils;

/** Runs an assignment's tests on one submission at a time. Thread-safe. */
public final class Grader {
  private final Assignment assignment;
  private final SubmissionRunner runner;
  private final Map<Lab, SourceTree> skeletons = new HashMap<>();
  private final String assignmentDigest;

  public Grader(CliOptions options, Assignment assignment, Consumer<String> noticeListener)
      throws IOException, InterruptedException {
    this.assignment = assignment;
    runner = new SubmissionRunner(assignment.seed(), noticeListener);
    var inputs = new StringBuilder().append(assignment.seed());
    for (Lab lab : assignment.labs()) {
      ToolDownloader.downloadIfMissing(lab, noticeListener);
      skeletons.put(lab, Skeletons.load(lab));
      inputs.append(lab.id()).append(SourceTree.read(lab.getTestDirectory()).computeDigest());
      inputs.append(lab.getPrivateTests().sources().computeDigest());
    }
    for (String module : HarnessBuild.WORKER_MODULES) {
      inputs.append(
          SourceTree.read(options.home().resolve(module).resolve("src/main")).computeDigest());
    }
    assignmentDigest = DigestUtils.sha256Hex(inputs.toString());
  }

  /** Returns a digest of everything on which the submission's result depends. */
  String computeInputDigest(Submission submission) {
    return DigestUtils.sha256Hex(assignmentDigest + submission.digest());
  }

  /** Grades a submission that has sources, on a new worker. */
  GradeResult gradeSubmission(Submission submission, WorkerOptions workerOptions)
      throws IOException, InterruptedException {
    return gradeSubmission(submission, workerOptions, (_, _) -> {});
  }

  /** Also passes each task's verdict to {@code listener}, as soon as it is final. */
  public GradeResult gradeSubmission(
      Submission submission, WorkerOptions workerOptions, BiConsumer<Task, Verdict> listener)
      throws IOException, InterruptedException {
    Path root = Objects.requireNonNull(submission.root());
    SortedMap<String, Verdict> verdicts = new TreeMap<>();
    Set<String> notes = new LinkedHashSet<>();
    List<Lab> editedLabs = new ArrayList<>();
    for (Lab lab : assignment.labs()) {
      SourceTree sources = SourceTree.read(lab.getSourceDirectoryIn(root));
      lab.getTasks().forEach(task -> verdicts.put(task.id(), Verdict.NOT_RUN));
      if (sources.files().isEmpty()) {
        notes.add(lab.id() + " is not in the submission");
      } else if (!sources.equals(skeletons.get(lab))) {
        notes.addAll(sources.findEncodingErrors());
        editedLabs.add(lab);
      }
    }
    runner
        .runTasks(root, Lab.collectTasks(editedLabs), workerOptions, listener)
        .forEach((task, verdict) -> {
          verdicts.put(task.id(), verdict);
          verdict.failures().stream()
              .findFirst()
              .flatMap(failure -> createNote(task, failure))
              .ifPresent(notes::add);
        });
    return new GradeResult(
        submission.student(), computeInputDigest(submission), verdicts, List.copyOf(notes));
  }

  /**
   * Copies the reference solutions to {@code root} and runs them as a submission.
   *
   * @throws CommandException if one fails, since students' right answers would then fail too
   */
  void checkReferenceSolutions(Path root, WorkerOptions workerOptions)
      throws IOException, InterruptedException {
    List<Lab> labs = assignment.labs().stream().filter(Lab::hasSolution).toList();
    for (Lab lab : labs) {
      Solution.read(lab).sources().writeTo(lab.getSourceDirectoryIn(root));
    }
    for (var entry :
        runner.runTasks(root, Lab.collectTasks(labs), workerOptions, (_, _) -> {}).entrySet()) {
      Verdict verdict = entry.getValue();
      // A task that cannot run here is blank for every student, so it causes no wrong mark.
      boolean cannotRun =
          verdict.needsReview()
              || (verdict.isSkipped()
                  && verdict.failures().stream()
                      .allMatch(failure -> failure.kind() == FailureKind.SKIPPED));
      if (!verdict.isPassed() && !cannotRun) {
        throw new CommandException(
            "No one was graded, because the reference solution of %s does not pass on this machine with seed %d:\n%s"
                .formatted(
                    entry.getKey().id(),
                    assignment.seed(),
                    verdict.formatMessages().getFirst().indent(4).stripTrailing()));
      }
    }
  }

  /**
   * Describes a failure other than a wrong answer, because the instructor may want to excuse it.
   */
  private static Optional<String> createNote(Task task, Failure failure) {
    String location = Objects.requireNonNullElse(failure.sourceLocation(), "the code");
    String subject = location.replaceFirst(".*/", "");
    return switch (failure.kind()) {
      case COMPILE_ERROR -> Optional.of(subject + " does not compile");
      case TIMEOUT -> Optional.of(subject + " timed out");
      case SYSTEM_EXIT -> Optional.of(subject + " calls System.exit");
      case OUT_OF_MEMORY -> Optional.of(subject + " ran out of memory");
      case NEEDS_REVIEW ->
          Optional.of(
              "review: %s: %s"
                  .formatted(
                      failure.sourceLocation() == null ? "task " + task.id() : subject,
                      failure.message()));
      case SKIPPED, INFRASTRUCTURE_ERROR ->
          Optional.of(
              "ungraded: task %s has no verdict. %s".formatted(task.id(), failure.message()));
      case NOT_IMPLEMENTED, WRONG_ANSWER, OVER_BUDGET -> Optional.empty();
    };
  }
}
