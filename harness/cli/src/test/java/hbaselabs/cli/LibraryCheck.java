package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Installs the testkit, and uses it from a project that has none of our POM's configuration. */
@Timeout(600)
class LibraryCheck {
  @Test
  void oneDependencyAndOneAnnotationStartCluster(@TempDir Path tempDirectory) throws Exception {
    Path project = tempDirectory.resolve("project");
    FileUtils.copyDirectory(
        CourseFixture.HOME.resolve("harness/cli/src/test/resources/library-user").toFile(),
        project.toFile());
    // The usual repository supplies the libraries, and nothing of ours is installed in it.
    String localRepositoryFlag = "-Dmaven.repo.local=" + tempDirectory.resolve("repository");
    String fallbackRepositoryFlag =
        "-Dmaven.repo.local.tail=" + System.getProperty("lab.repository");

    CommandResult.run(
            CommandResult.buildCommand(
                CourseFixture.HOME,
                "mvn",
                "-B",
                "install",
                "-pl",
                "harness/testkit",
                "-DskipITs",
                localRepositoryFlag,
                fallbackRepositoryFlag))
        .assertSucceeded();
    var result =
        CommandResult.run(
                CommandResult.buildCommand(
                    project, "mvn", "-B", "test", localRepositoryFlag, fallbackRepositoryFlag))
            .assertSucceeded();

    assertThat(result.stdout()).contains("Tests run: 8, Failures: 0, Errors: 0, Skipped: 0");
  }
}
