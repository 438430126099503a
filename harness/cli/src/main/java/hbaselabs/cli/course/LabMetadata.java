package hbaselabs.cli.course;

import hbaselabs.cli.io.SourceTree;
import hbaselabs.testkit.internal.config.ClusterProperties;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What a lab's POM and test sources declare. It is parsed and not compiled, so it is available
 * whatever the state of the student's code.
 *
 * @param tasks sorted by number
 * @param usesCluster whether a test refers to {@code Sandbox}
 * @param datasets the simple names that tests use from {@code hbaselabs.datasets}; {@code *} for
 *     all
 * @param requiresFreshWorker whether an attempt leaves state in the servers that would affect the
 *     next
 * @param hasTools whether the POM copies jars to the tools directory
 */
public record LabMetadata(
    List<TaskDeclaration> tasks,
    boolean usesCluster,
    List<String> datasets,
    boolean requiresFreshWorker,
    boolean hasTools,
    ClusterProperties clusterProperties) {
  static final String TOOLS_DIRECTORY = "target/tools";

  /**
   * Parses a lab's files. The two paths are used in error messages only.
   *
   * @throws CommandException if a value cannot be read exactly
   */
  static LabMetadata parse(Path pomFile, String pomText, Path testDirectory, SourceTree tests) {
    Pom pom = Pom.parse(pomFile, pomText);
    SortedMap<Integer, TaskDeclaration> tasks = new TreeMap<>();
    Set<String> datasets = new TreeSet<>();
    boolean usesCluster = false;
    for (TestSource source : TestSource.parseAll(testDirectory, tests)) {
      usesCluster |= source.usesSandbox();
      datasets.addAll(source.datasets());
      TaskAnnotationReader.readTask(source)
          .ifPresent(task -> {
            TaskDeclaration duplicate = tasks.put(task.number(), task);
            if (duplicate != null) {
              throw source.createError(
                  task.line(),
                  "@Task number = %d is already used in %s:%d."
                      .formatted(task.number(), duplicate.testFile(), duplicate.line()));
            }
          });
    }
    return new LabMetadata(
        List.copyOf(tasks.values()),
        usesCluster,
        List.copyOf(datasets),
        pom.getBooleanProperty("lab.freshWorker"),
        pom.findPluginOutputDirectories().stream()
            .anyMatch(directory -> Path.of(directory).endsWith(TOOLS_DIRECTORY)),
        pom.getClusterProperties());
  }
}
