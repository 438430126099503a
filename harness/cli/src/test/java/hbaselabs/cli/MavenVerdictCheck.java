package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code mvn test} reports for a handout of lab 05, in which 05.2 is solved. */
@Timeout(600)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MavenVerdictCheck {
  @TempDir static Path tempDirectory;
  private Path root;

  @BeforeAll
  void createHandout() throws Exception {
    root = HalfSolvedHandout.createIn(tempDirectory);
    // On a real cluster, and so here, this assertion is disabled.
    String pager = "05-paging/src/main/java/hbaselabs/paging/Pager.java";
    String solution = Files.readString(CourseFixture.HOME.resolve("solutions/" + pager));
    assertThat(solution).contains("// BEGIN 05.2");
    Files.writeString(
        root.resolve("labs/" + pager), solution.replace("// BEGIN 05.2", "assert size < 0;"));
  }

  private CommandResult runTests(String selection, String... options) throws Exception {
    ProcessBuilder maven =
        CommandResult.buildCommand(
            root, "mvn", "-B", "test", "-pl", "labs/05-paging", "-Dtest=" + selection);
    Collections.addAll(maven.command(), options);
    return CommandResult.run(maven);
  }

  @Test
  void disablesAssertionsAsTheWorkerDoes() throws Exception {
    assertThat(runTests("PagerTest").assertSucceeded().stdout())
        .contains("✓ 05.2", "Cost: ", "SUCCESS");
  }

  @ParameterizedTest
  @CsvSource({"labs/05-paging, pom.xml", "., labs/05-paging"})
  void buildsLabFromItsOwnPom(String workingDirectory, String pom) throws Exception {
    var result =
        CommandResult.run(
            CommandResult.buildCommand(
                root.resolve(workingDirectory),
                "mvn",
                "-B",
                "test",
                "-f",
                pom,
                "-Dtest=PagerTest"));

    assertThat(result.assertSucceeded().stdout())
        .contains("✓ 05.2", "SUCCESS")
        .doesNotContain("[WARNING]");
  }

  @Test
  void namesReplacementsOfOldApi() throws Exception {
    Path file = root.resolve("labs/05-paging/src/main/java/hbaselabs/paging/Tutorial.java");
    Files.writeString(
        file,
        """
        package hbaselabs.paging;

        class Tutorial {
          Object scan = new org.apache.hadoop.hbase.client.Scan().setStartRow(null);
          Object cells = new org.apache.hadoop.hbase.client.Result().raw();
        }
        """);
    try {
      assertThat(runTests("PagerTest").stdout())
          .containsPattern("WARNING.*Tutorial.java:\\[4,.*scan.withStartRow")
          .contains("New: result.rawCells()");
    } finally {
      Files.delete(file);
    }
  }

  @Test
  void showsStartOfFailingTestsOutputAboveVerdict() throws Exception {
    Path pager = root.resolve("labs/05-paging/src/main/java/hbaselabs/paging/Pager.java");
    String source = Files.readString(pager);
    String printing = "for (int i = 0; i < 99; i++) System.out.println(\"line \" + i); size++;";
    Files.writeString(pager, source.replace("assert size < 0;", printing));
    try {
      assertThat(runTests("PagerTest").stdout())
          .containsSubsequence("your code printed:", "line 7", "✗ 05.2")
          .containsOnlyOnce("line 0")
          .doesNotContain("line 8");
    } finally {
      Files.writeString(pager, source);
    }
  }

  @Test
  void givesNoVerdictForOneTestMethod() throws Exception {
    assertThat(runTests("PagerTest#limitsPageSizeAcrossRegions").stdout())
        .contains("- 05.2", "Only 1 of its")
        .doesNotContain("✓", "SUCCESS");
  }

  @Test
  void failsForMisspelledTestMethod() throws Exception {
    var result = runTests("PagerTest#typo");

    assertThat(result.exitCode()).isNotZero();
    assertThat(result.stdout()).contains("No tests");
  }

  @Test
  void givesNoVerdictWhenClusterCannotStart() throws Exception {
    Path emptyDirectory = Files.createDirectory(tempDirectory.resolve("empty"));

    var result = runTests("PagerTest", "-Dlab.cluster=" + emptyDirectory);

    assertThat(result.stdout()).contains("05.2", "hbase-site.xml").doesNotContain("✗", "✓");
    assertThat(result.exitCode()).isNotZero();
  }

  @Test
  void clusterClosesConnectionOfAnotherUser() throws Exception {
    String switchUser = "setpriv --reuid=4322 --regid=4322 --clear-groups";
    Assumptions.assumeTrue(
        CommandResult.run(new ProcessBuilder("sh", "-c", switchUser + " true")).exitCode() == 0,
        "It needs setpriv and root");
    // A server that accepts a silent client waits for it, so read times out with a code above 128.
    Files.writeString(
        root.resolve("labs/05-paging/src/test/java/hbaselabs/paging/OtherUserTest.java"),
        """
        package hbaselabs.paging;

        @hbaselabs.testkit.MiniHBase
        class OtherUserTest {
          @org.junit.jupiter.api.Test
          void readsEndOfStreamFromNameNode(hbaselabs.testkit.Sandbox hbase) throws Exception {
            int port = hbase.fileSystem().getUri().getPort();
            String script = "exec 3<>/dev/tcp/127.0.0.1/" + port + " || exit 2; read -t 5 <&3";
            var client = new ProcessBuilder("sh", "-c", "%s bash -c '" + script + "'").start();
            org.junit.jupiter.api.Assertions.assertEquals(1, client.waitFor(), "Exit code of read");
          }
        }
        """
            .formatted(switchUser));

    runTests("OtherUserTest").assertSucceeded();
  }
}
