package hbaselabs.testkit.internal.windows;

import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import hbaselabs.testkit.internal.reporting.TaskListener;
import hbaselabs.testkit.internal.reporting.TaskResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** For {@code .ci/windows}: runs the solutions of several labs on one cluster, without Maven. */
public final class SolutionRunner extends TaskListener {
  private final List<TaskResult> results = new ArrayList<>();

  private SolutionRunner() {}

  /** The arguments are the directory with each lab's compiled classes, then the labs' ids. */
  public static void main(String[] arguments) {
    var runner = new SolutionRunner();
    Path root = Path.of("").toAbsolutePath();
    boolean labWithoutTasks = false;
    try (LauncherSession session = LauncherFactory.openSession()) {
      for (String lab : List.of(arguments).subList(1, arguments.length)) {
        TestkitOptions.setAttempt(
            new TestkitOptions.Attempt(
                lab,
                root.resolve("solutions", lab, "src/main"),
                root,
                root.resolve("labs", lab, "target/tools"),
                TestkitOptions.get().attempt().seed()));
        int earlierCount = runner.results.size();
        session
            .getLauncher()
            .execute(
                LauncherDiscoveryRequestBuilder.request()
                    .selectors(
                        DiscoverySelectors.selectClasspathRoots(
                            Set.of(root.resolve(arguments[0], lab, "tests"))))
                    .filters(ClassNameFilter.includeClassNamePatterns(".*Test"))
                    .configurationParameter(
                        "junit.jupiter.testclass.order.default", "hbaselabs.testkit.TaskOrder")
                    .build(),
                runner);
        labWithoutTasks |= runner.results.size() == earlierCount;
      }
    }
    List<String> skipped = runner.listTaskIds(true);
    List<String> failed = runner.listTaskIds(false);
    System.out.printf(
        "%d tasks. Skipped: %s. Failed: %s.%n", runner.results.size(), skipped, failed);
    System.exit(failed.isEmpty() && !labWithoutTasks ? 0 : 1);
  }

  @Override
  protected void onTaskFinished(TaskResult result) {
    results.add(result);
  }

  private List<String> listTaskIds(boolean skipped) {
    return results.stream()
        .filter(result -> !result.isPassed())
        .filter(result -> (result.failures().getFirst().kind() == FailureKind.SKIPPED) == skipped)
        .map(TaskResult::id)
        .toList();
  }
}
