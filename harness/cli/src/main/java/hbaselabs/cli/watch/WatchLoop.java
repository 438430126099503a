package hbaselabs.cli.watch;

import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.LabSnapshot;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.course.TaskDependencies;
import hbaselabs.cli.execution.AttemptRunner;
import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.explanation.Explanation;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.progress.ProgressFile;
import hbaselabs.cli.progress.ProgressReader;
import hbaselabs.cli.progress.ProgressRecorder;
import hbaselabs.cli.progress.RevealedHints;
import hbaselabs.cli.progress.TaskProgress;
import hbaselabs.cli.skeleton.Skeletons;
import hbaselabs.cli.terminal.ProgressFormatter;
import hbaselabs.cli.terminal.StandardStreams;
import hbaselabs.cli.terminal.Style;
import hbaselabs.testkit.internal.config.Defaults;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The event loop of watch mode: tracks the current task, and handles key presses and saves. */
public final class WatchLoop {
  private static final Duration POLL_INTERVAL = Duration.ofMillis(20);

  private final Course course;
  private final ProgressFile progressFile;
  private final AttemptRunner runner;
  private final Screen screen;
  private final FileChangePoller poller;
  private final HarnessChangeDetector harnessChanges;
  private final SequencedMap<Task, TaskProgress> progressByTask = new LinkedHashMap<>();
  private final Map<Lab, SourceTree> skeletons = new HashMap<>();
  private Task currentTask;
  private String notice = "";

  /** The part of an event's handling that can fail with an infrastructure error. */
  private interface Run {
    void execute() throws IOException, InterruptedException;
  }

  private WatchLoop(
      HarnessBuild build,
      Course course,
      ProgressFile progressFile,
      AttemptRunner runner,
      Screen screen)
      throws IOException {
    this.course = course;
    this.progressFile = progressFile;
    this.runner = runner;
    this.screen = screen;
    harnessChanges = new HarnessChangeDetector(build);
    poller = new FileChangePoller(course);
    reloadProgress(course.getTasks());
    currentTask =
        new ProgressReader(progressFile)
            .findCurrentTask(course)
            .orElse(course.getTasks().getLast());
  }

  /**
   * Starts at the first unfinished one of {@code initialTasks}, or of the course if that is empty.
   * Runs until the JVM exits.
   */
  public static void run(
      HarnessBuild build,
      Course course,
      ProgressFile progressFile,
      AttemptRunner runner,
      List<Task> initialTasks,
      boolean json)
      throws IOException, InterruptedException {
    runner.prestartWorker(
        initialTasks.isEmpty() ? course.labs().getFirst() : initialTasks.getFirst().lab());
    boolean interactive = StandardStreams.INTERACTIVE && !json;
    try (var keyboard = new Keyboard(interactive)) {
      Screen screen =
          json
              ? new JsonScreen()
              : new TextScreen(
                  keyboard::getTerminalWidth, keyboard::getTerminalHeight, interactive);
      new WatchLoop(build, course, progressFile, runner, screen)
          .processEvents(keyboard, initialTasks);
    }
  }

  private void processEvents(Keyboard keyboard, List<Task> initialTasks)
      throws IOException, InterruptedException {
    if (initialTasks.isEmpty()) {
      runAndReport(() -> switchToTask(currentTask, course.getTasks()));
    } else {
      runAndReport(() ->
          switchToTask(
              findFirstUnfinished(initialTasks).orElse(initialTasks.getFirst()), initialTasks));
    }
    while (true) {
      Optional<Character> key = keyboard.pollKey(POLL_INTERVAL);
      if (key.isPresent()) {
        handleKey(key.get());
      }
      Optional<Lab> changedLab = poller.poll(currentTask.lab());
      if (changedLab.isPresent()) {
        runAndReport(() -> handleSave(changedLab.get()));
      }
      if (harnessChanges.poll()) {
        runAndReport(() -> {});
      }
      if (keyboard.pollResumed()) {
        screen.render(createView(""));
      }
    }
  }

  private void handleKey(char key) throws IOException, InterruptedException {
    if (screen.isShowingExplanation()) {
      boolean pagingKey = key == 'e' || key == ' ';
      if (pagingKey && screen.showNextPage()) {
        return;
      }
      screen.render(createView(""));
      if (pagingKey) {
        return;
      }
    }
    switch (key) {
      case 'e' -> explainCurrentTask();
      case 'h' ->
          showNotice(
              ProgressFormatter.formatHints(RevealedHints.revealNext(progressFile, currentTask)));
      case 'l' -> showNotice(ProgressFormatter.formatByTask(createView("").getLabProgress()));
      case 'r' -> runAndReport(() -> runTask(currentTask));
      case 'n' -> {
        List<Task> order = new ArrayList<>(course.getTasks());
        Collections.rotate(order, -order.indexOf(currentTask) - 1);
        Optional<Task> next = findFirstUnfinished(order);
        if (next.isPresent()) {
          runAndReport(() -> switchToTask(next.get(), order));
        } else {
          showNotice("Every task passes. Well done!");
        }
      }
      default -> {}
    }
  }

  private void explainCurrentTask() throws IOException, InterruptedException {
    List<Explanation> result = new ArrayList<>();
    runAndReport(() -> {
      notice = "";
      screen.render(createView("Explaining " + currentTask.id() + "…"));
      result.add(
          Explanation.create(
              runner, currentTask, poller.getSnapshot(currentTask.lab()), Defaults.SEED));
    });
    result.forEach(screen::showExplanation);
  }

  /**
   * Runs {@code task} and its lab's outdated tasks, and advances through {@code order} while the
   * current task passes.
   */
  private void switchToTask(Task task, List<Task> order) throws IOException, InterruptedException {
    for (Task next = task; next != null; ) {
      runTask(next);
      List<Task> remaining = order.subList(order.indexOf(currentTask), order.size());
      next =
          getProgress(currentTask).isFinished()
              ? findFirstUnfinished(remaining).orElse(null)
              : null;
    }
  }

  /** Makes {@code task} current, and runs it and its lab's outdated tasks on the files on disk. */
  private void runTask(Task task) throws IOException, InterruptedException {
    currentTask = task;
    poller.updateSnapshot(task.lab());
    runWithCurrentTask(findOutdatedTasks(task.lab()));
  }

  private void handleSave(Lab lab) throws IOException, InterruptedException {
    List<Task> previouslyPassed =
        lab.getTasks().stream().filter(task -> getProgress(task).verdict().isPassed()).toList();
    // Empty if another command has already run this code.
    List<Task> affected = findOutdatedTasks(lab);
    if (!affected.isEmpty() && !affected.contains(currentTask)) {
      // The student has saved another task's file.
      currentTask = findFirstUnfinished(affected).orElse(affected.getFirst());
    }
    runWithCurrentTask(affected);
    List<Task> regressions =
        previouslyPassed.stream()
            .filter(task ->
                !getProgress(task).verdict().isPassed() && !getProgress(task).verdict().isSkipped())
            .toList();
    if (!regressions.isEmpty()) {
      currentTask = regressions.getFirst();
      notice =
          Style.RED.applyTo(
              "Before this save, %s passed."
                  .formatted(regressions.stream().map(Task::id).collect(Collectors.joining(", "))));
    }
  }

  /** Excludes tasks that have never been run and whose files are unedited. */
  private List<Task> findOutdatedTasks(Lab lab) throws IOException {
    reloadProgress(lab.getTasks());
    LabSnapshot snapshot = poller.getSnapshot(lab);
    List<String> editedFiles =
        snapshot.findAnswerDifferences(skeletons.computeIfAbsent(lab, Skeletons::load));
    // It is not known which tasks used a deleted file.
    boolean hasDeletedFile = !snapshot.files().keySet().containsAll(editedFiles);
    var dependencies = new TaskDependencies(snapshot);
    return lab.getTasks().stream()
        .filter(task -> getProgress(task).needsRun())
        .filter(task ->
            getProgress(task).stale()
                || hasDeletedFile
                || !Collections.disjoint(dependencies.findFiles(task), editedFiles))
        .toList();
  }

  /** Runs the current task first, so that its verdict appears soonest. */
  private void runWithCurrentTask(List<Task> otherTasks) throws IOException, InterruptedException {
    List<Task> tasks =
        Stream.concat(Stream.of(currentTask), otherTasks.stream()).distinct().toList();
    notice = "";
    screen.render(createView("Running " + currentTask.id() + "…"));
    new ProgressRecorder(progressFile, runner)
        .runTasks(
            poller.getSnapshot(currentTask.lab()),
            tasks,
            Defaults.SEED,
            (task, verdict) -> {
              progressByTask.put(task, new TaskProgress(task, verdict, false));
              if (!task.equals(tasks.getLast())) {
                screen.render(createView("Checking the lab's other tasks…"));
              }
            });
  }

  /**
   * Shows the results of {@code run}, or the error that prevented them, after which watch mode
   * continues.
   */
  private void runAndReport(Run run) throws IOException, InterruptedException {
    if (harnessChanges.hasChanged()) {
      runner.close();
      progressByTask.replaceAll((task, entry) ->
          new TaskProgress(task, entry.verdict(), !entry.verdict().equals(Verdict.NOT_RUN)));
      showError(
          "The harness or the datasets have changed. Quit, and run ./lab again to rebuild them.");
      return;
    }
    try {
      runner.discardExitedWorker();
      run.execute();
    } catch (CommandException | IOException | UncheckedIOException e) {
      // No worker is started in advance, because it would keep an error whose cause is then
      // removed.
      runner.close();
      reloadProgress(currentTask.lab().getTasks());
      showError(
          (e instanceof CommandException ? e.getMessage() : "Could not read or write a file: " + e)
              + "\nThis is not a verdict on your code. To try again, save or press r.");
      return;
    }
    showFinishedRun();
    runner.prestartWorker(currentTask.lab());
  }

  private void showError(String message) {
    notice = Style.RED.applyTo(DisplayText.stripControlCharacters(message));
    screen.onError(message);
    showFinishedRun();
  }

  private void showFinishedRun() {
    screen.render(createView(""));
    screen.onRunFinished(createView(""));
  }

  private void showNotice(String text) {
    notice = text;
    screen.render(createView(""));
  }

  private void reloadProgress(List<Task> tasks) throws IOException {
    new ProgressReader(progressFile)
        .readProgress(tasks, poller::getSnapshot)
        .forEach(entry -> progressByTask.put(entry.task(), entry));
  }

  private TaskProgress getProgress(Task task) {
    return Objects.requireNonNull(progressByTask.get(task));
  }

  private Optional<Task> findFirstUnfinished(List<Task> tasks) {
    return tasks.stream().filter(task -> !getProgress(task).isFinished()).findFirst();
  }

  private Screen.View createView(String activity) {
    return new Screen.View(currentTask, List.copyOf(progressByTask.values()), notice, activity);
  }
}
