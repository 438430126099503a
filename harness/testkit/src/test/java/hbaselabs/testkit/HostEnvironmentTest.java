package hbaselabs.testkit;

import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.testkit.internal.cluster.ClusterStartException;
import hbaselabs.testkit.internal.process.ChildJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.filter.FuzzyRowFilter;
import org.apache.hadoop.hbase.util.Pair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starts the cluster in child JVMs, with no flag, in unusual host environments. */
class HostEnvironmentTest {
  @TempDir Path directory;

  /** The main class of those JVMs. */
  static final class SinglePutMain {
    private SinglePutMain() {}

    static void main() throws IOException {
      int status = 1;
      try (var hbase = Sandbox.open()) {
        var matchAnyByte = new FuzzyRowFilter(List.of(new Pair<>(key("?"), new byte[] {1})));
        System.out.println(
            hbase
                .table(List.of(put("a", "f:q", "1")))
                .create()
                .scan(new Scan().setFilter(matchAnyByte)));
        status = 0;
      } catch (ClusterStartException e) {
        System.out.println(e.getMessage());
      } finally {
        System.exit(status);
      }
    }
  }

  private String runChildJvm(String setUp, String... flags) throws IOException {
    List<String> command = new ArrayList<>(List.of("sh", "-c", setUp + " && exec \"$@\"", "sh"));
    command.add(ChildJvm.getJavaExecutable().toString());
    Collections.addAll(command, flags);
    Collections.addAll(
        command, "-cp", System.getProperty("java.class.path"), SinglePutMain.class.getName());
    Process jvm =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    return jvm.inputReader().readAllAsString();
  }

  @Test
  void ignoresLocaleAndHadoopVariablesAndLeavesNoFiles() throws IOException {
    Path temp = Files.createDirectory(directory.resolve("temp"));

    String output =
        runChildJvm(
            "export HADOOP_HOME=/no/such HADOOP_CONF_DIR=/no/such HBASE_CONF_DIR=/no/such"
                + " HADOOP_USER_NAME='a b' HADOOP_PROXY_USER=other HADOOP_TOKEN_FILE_LOCATION=/no/such",
            "-Duser.language=ar",
            "-Duser.country=EG",
            "-Djava.io.tmpdir=" + temp);

    assertThat(output).isEqualTo("[a  column=f:q, value=1]\n");
    assertThat(temp).isEmptyDirectory();
    assertThat(directory.toFile().list()).containsOnly("temp", "target");
    assertThat(directory.resolve("target").toFile().list()).containsOnly("cluster.log");
  }

  @Test
  void fuzzyRowFilterMatchesWildcardOnX86() throws IOException {
    assertThat(runChildJvm("true", "-Dos.arch=amd64")).isEqualTo("[a  column=f:q, value=1]\n");
  }

  @Test
  void reportsLowOpenFileLimit() throws IOException {
    assertThat(runChildJvm("ulimit -n 256")).contains("could not start", "ulimit -n");
  }
}
