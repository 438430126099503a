package hbaselabs.cli.execution;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.LabSnapshot;
import hbaselabs.cli.course.PrivateTests;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.course.TaskDeclaration;
import hbaselabs.cli.skeleton.Solution;
import hbaselabs.testkit.internal.process.PortablePaths;
import hbaselabs.worker.protocol.PrivateTestSources;
import hbaselabs.worker.protocol.Request;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/**
 * One set of sources, to be tested against some tasks of one lab.
 *
 * @param sourceRoot the directory that source locations are relative to
 * @param seed the seed of the tests' generated data
 * @param privateTests those that run after each task's public tests
 */
public record Attempt(
    List<Task> tasks,
    Path sourceDirectory,
    Path sourceRoot,
    long seed,
    Request.Extent extent,
    PrivateTests privateTests) {
  /** Tests the sources at {@code labs/<lab>/src/main} under {@code root}. */
  public static Attempt ofSourcesIn(Path root, List<Task> tasks, long seed, Request.Extent extent) {
    return new Attempt(
        tasks,
        tasks.getFirst().lab().getSourceDirectoryIn(root),
        root,
        seed,
        extent,
        PrivateTests.NONE);
  }

  /** Runs every public test on the reference solution. */
  public static Attempt ofSolution(List<Task> tasks, long seed) {
    Lab lab = tasks.getFirst().lab();
    return new Attempt(
        tasks,
        Solution.getSourceDirectory(lab),
        lab.courseRoot(),
        seed,
        Request.Extent.ALL_TESTS,
        PrivateTests.NONE);
  }

  /** Returns a copy that also runs the lab's private tests. */
  public Attempt withPrivateTests() {
    return new Attempt(
        tasks, sourceDirectory, sourceRoot, seed, extent, getLab().getPrivateTests());
  }

  /** Returns the longest timeout of one of the task's tests. */
  Duration getTimeout(Task task) {
    return privateTests.getDeclarations(task).stream()
        .map(declaration -> Duration.ofSeconds(declaration.timeoutSeconds()))
        .reduce(task.timeout(), BinaryOperator.maxBy(Comparator.naturalOrder()));
  }

  Lab getLab() {
    return tasks.getFirst().lab();
  }

  /** Returns {@code path:line} for a source or test file. */
  String formatSourceLocation(Path file, long line) {
    Path root = file.startsWith(sourceDirectory) ? sourceRoot : getLab().courseRoot();
    return PortablePaths.relativize(root, file) + ":" + line;
  }

  LabSnapshot readSnapshot() {
    return LabSnapshot.read(getLab(), sourceDirectory);
  }

  Request.RunAttempt createRequest(LabSnapshot snapshot, List<Task> remainingTasks) {
    Lab lab = getLab();
    Map<String, byte[]> files = new TreeMap<>(snapshot.files());
    NameCollision.findAll(snapshot).forEach(collision -> files.remove(collision.answerFile()));
    return new Request.RunAttempt(
        lab.id(),
        files,
        sourceDirectory.toString(),
        sourceRoot.toString(),
        lab.getToolsDirectory().toString(),
        remainingTasks.stream().map(Task::getTestClassName).toList(),
        createPrivateTestSources(remainingTasks),
        seed,
        extent);
  }

  private PrivateTestSources createPrivateTestSources(List<Task> remainingTasks) {
    Map<String, List<String>> classesByTestClass = new TreeMap<>();
    for (Task task : remainingTasks) {
      classesByTestClass.put(
          task.getTestClassName(),
          privateTests.getDeclarations(task).stream().map(TaskDeclaration::getClassName).toList());
    }
    Lab lab = getLab();
    return new PrivateTestSources(
        PortablePaths.relativize(lab.courseRoot(), lab.getPrivateTestDirectory()),
        privateTests.sources().files(),
        classesByTestClass);
  }
}
