package hbaselabs.cli.verification;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.Attempt;
import hbaselabs.cli.execution.AttemptRunner;
import hbaselabs.cli.execution.TaskStatus;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.io.TempDirectory;
import hbaselabs.cli.skeleton.SkeletonSynchronizer;
import hbaselabs.cli.skeleton.Skeletons;
import hbaselabs.cli.skeleton.Solution;
import hbaselabs.worker.protocol.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Runs one lab's tests on its skeleton, its solution, its mistakes and its alternatives.
 * Single-use.
 */
final class LabVerifier {
  private static final int MIN_MISTAKES_PER_TASK = 2;
  private static final int MIN_ALTERNATIVES_PER_LAB = 3;

  private final Lab lab;
  private final Solution solution;
  private final AttemptRunner runner;
  private final long seed;
  private final Map<Task, ProofFile> proofFiles;
  private final boolean declaresRules;
  private final List<String> problems = new ArrayList<>();
  private final List<String> caughtMistakes = new ArrayList<>();
  private int mistakeCount;
  private int alternativeCount;
  private int acceptedAlternativeCount;

  LabVerifier(Lab lab, AttemptRunner runner, long seed) {
    this.lab = lab;
    this.solution = Solution.read(lab);
    this.runner = runner;
    this.seed = seed;
    this.proofFiles =
        lab.getTasks().stream().collect(Collectors.toMap(task -> task, ProofFile::read));
    this.declaresRules =
        proofFiles.values().stream()
            .flatMap(proof -> proof.mistakes().stream())
            .anyMatch(mistake -> mistake.ruleId() != null);
  }

  VerificationResult verifyTasks(List<Task> tasks, boolean checkDrift, Consumer<Task> taskListener)
      throws IOException, InterruptedException {
    problems.addAll(LessonValidator.findProblems(lab, tasks));
    if (checkDrift) {
      for (Path file : new SkeletonSynchronizer(lab).findDriftedFiles()) {
        problems.add(
            DisplayText.formatPath(file) + " has drifted from the solution. Run: ./lab sync");
      }
    }
    runTasks(tasks, Skeletons.load(lab), Request.Extent.ALL_TESTS).forEach(this::checkSkeleton);
    for (var entry : runTasks(tasks, solution.sources(), Request.Extent.ALL_TESTS).entrySet()) {
      Task task = entry.getKey();
      if (checkPassed(entry.getValue(), task.id() + ": the solution fails.")) {
        checkPassed(
            runTask(task, solution.deriveSources(task.collectRequiredTaskIds())),
            task.id() + ": the solution fails when no other task is solved. Declare buildsOn.");
        checkProofFile(task);
      }
      taskListener.accept(task);
    }
    if (tasks.equals(lab.getTasks())
        && alternativeCount < MIN_ALTERNATIVES_PER_LAB
        && problems.isEmpty()) {
      problems.add("A lab needs at least " + MIN_ALTERNATIVES_PER_LAB + " alternatives.");
    }
    return new VerificationResult(
        lab.id(),
        problems.isEmpty(),
        tasks.size(),
        mistakeCount,
        caughtMistakes.size(),
        alternativeCount,
        acceptedAlternativeCount,
        problems,
        caughtMistakes);
  }

  private void checkSkeleton(Task task, Verdict verdict) {
    int passedCount = verdict.testCount() - verdict.failures().size();
    if (passedCount > 0) {
      problems.add(
          "%s: the skeleton passes %d of its tests, and must fail them all."
              .formatted(task.id(), passedCount));
    } else if (verdict.status() != TaskStatus.TODO && !verdict.isSkipped()) {
      addProblem(
          task.id() + ": the skeleton must fail as not done yet, and in no other way.", verdict);
    }
  }

  private void checkProofFile(Task task) throws IOException, InterruptedException {
    ProofFile proof = Objects.requireNonNull(proofFiles.get(task));
    if (proof.mistakes().size() < MIN_MISTAKES_PER_TASK) {
      problems.add(
          "%s: a task needs at least %d mistakes, in proof/%1$s.yaml."
              .formatted(task.id(), MIN_MISTAKES_PER_TASK));
    }
    for (ProofFile.Mistake mistake : proof.mistakes()) {
      mistakeCount++;
      String label = "%s: the mistake \"%s\"".formatted(task.id(), mistake.misconception());
      runWithEdits(task, mistake.edits(), label)
          .ifPresent(verdict -> checkMistake(mistake, label, verdict));
    }
    for (ProofFile.Alternative alternative : proof.alternatives()) {
      alternativeCount++;
      String label = "%s: the alternative \"%s\"".formatted(task.id(), alternative.approach());
      Optional<Verdict> verdict = runWithEdits(task, alternative.edits(), label);
      if (verdict.isPresent()
          && checkPassed(verdict.get(), label + " fails. Is the test too strict?")) {
        acceptedAlternativeCount++;
      }
    }
  }

  private void checkMistake(ProofFile.Mistake mistake, String label, Verdict verdict) {
    String ruleId = verdict.isPassed() ? null : verdict.failures().getFirst().ruleId();
    // A rule's cause replaces the lab's own check, which is what 'says' quotes in such a lab.
    boolean isCheckReplaced = ruleId != null && !declaresRules;
    if (verdict.isPassed()) {
      problems.add(label + " survives. Strengthen the test.");
    } else if (verdict.status() != TaskStatus.FAILED) {
      addProblem(
          "%s has the status '%s'. Expected: 'failed'.".formatted(label, verdict.status().id()),
          verdict);
    } else if (declaresRules && !Objects.equals(ruleId, mistake.ruleId())) {
      addProblem(
          "%s fires the rule '%s'. Expected: '%s'."
              .formatted(
                  label,
                  Objects.toString(ruleId, "none"),
                  Objects.toString(mistake.ruleId(), "none")),
          verdict);
    } else if (!isCheckReplaced
        && !normalizeWhitespace(verdict.failures().getFirst().explain())
            .contains(normalizeWhitespace(mistake.expectedText()))) {
      addProblem(
          label + " fails without the words \"" + mistake.expectedText().strip() + "\".", verdict);
    } else {
      caughtMistakes.add(appendFirstMessage(label + " gets:", verdict));
    }
  }

  /** Returns whether {@code verdict} is a pass, and otherwise records a problem. */
  private boolean checkPassed(Verdict verdict, String problem) {
    if (!verdict.isPassed()) {
      addProblem(problem, verdict);
    }
    return verdict.isPassed();
  }

  private void addProblem(String problem, Verdict verdict) {
    problems.add(appendFirstMessage(problem, verdict));
  }

  /** Returns empty, and records a problem, if an edit does not apply. */
  private Optional<Verdict> runWithEdits(Task task, List<SolutionEdit> edits, String label)
      throws IOException, InterruptedException {
    SourceTree sources;
    try {
      sources = ProofFile.applyEdits(solution, task, edits);
    } catch (CommandException e) {
      problems.add(label + ": " + e.getMessage());
      return Optional.empty();
    }
    return Optional.of(runTask(task, sources));
  }

  private Verdict runTask(Task task, SourceTree sources) throws IOException, InterruptedException {
    return runTasks(List.of(task), sources, Request.Extent.UNTIL_FIRST_FAILURE)
        .firstEntry()
        .getValue();
  }

  private SequencedMap<Task, Verdict> runTasks(
      List<Task> tasks, SourceTree sources, Request.Extent extent)
      throws IOException, InterruptedException {
    try (var root = new TempDirectory()) {
      var attempt = Attempt.ofSourcesIn(root.path(), tasks, seed, extent).withPrivateTests();
      sources.writeTo(attempt.sourceDirectory());
      return runner.runAttempt(attempt);
    }
  }

  private static String appendFirstMessage(String heading, Verdict verdict) {
    return heading + "\n" + verdict.formatMessages().getFirst().indent(4).stripTrailing();
  }

  private static String normalizeWhitespace(String text) {
    return text.strip().replaceAll("\\s+", " ");
  }
}
