package hbaselabs.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.testkit.internal.config.LabProperty;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.process.ChildJvm;
import hbaselabs.testkit.internal.process.ScratchDirectory;
import hbaselabs.testkit.internal.reporting.TaskListener;
import hbaselabs.testkit.internal.reporting.TaskResult;
import hbaselabs.testkit.jobs.JobFiles;
import hbaselabs.testkit.jobs.Jobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Breaks a cluster in a child JVM, whose temporary directory is a small file system of its own. */
@Timeout(120)
class FailingClusterTest {
  /** Fails in its output format, so only the local runner's log has the cause. */
  @Task(number = 1, title = "Failing job", points = 1)
  static class FailingJobTask {
    static final class FailingOutputFormat extends NullOutputFormat<Object, Object> {
      @Override
      public RecordWriter<Object, Object> getRecordWriter(TaskAttemptContext context) {
        throw new IllegalStateException("no writer");
      }
    }

    @Test
    void runsJob(Sandbox hbase) throws Exception {
      var input = JobFiles.input(hbase, "line\n");
      Jobs.on(hbase)
          .run(conf -> {
            Job job = Job.getInstance(conf);
            FileInputFormat.addInputPath(job, input);
            job.setOutputFormatClass(FailingOutputFormat.class);
            return job;
          });
    }
  }

  @Task(number = 2, title = "Full disk", points = 1)
  static class FullDiskTask {
    private Path filler;

    @Test
    void fillsDisk(Sandbox hbase) throws IOException {
      filler = ScratchDirectory.get().resolve("filler");
      try (var out = Files.newOutputStream(filler)) {
        while (Files.getFileStore(filler).getUsableSpace() > 20 << 20) {
          out.write(new byte[1 << 20]);
        }
      }
      throw new IOException("No space left on device");
    }

    @AfterEach
    void deleteFiller() throws IOException {
      Files.delete(filler);
    }
  }

  @Task(number = 3, title = "Stopped master", points = 1)
  static class StoppedMasterTask {
    @Test
    void stopsMaster(Sandbox hbase) throws IOException {
      hbase.admin().stopMaster();
      throw new IOException("The master is not running");
    }
  }

  /** Runs the tasks, and prints the first failure of each. */
  static final class TaskMain extends TaskListener {
    @Override
    protected void onTaskFinished(TaskResult result) {
      Failure failure = result.failures().getFirst();
      System.out.println(failure.kind() + " " + failure.message());
    }

    static void main() {
      for (Class<?> task :
          List.of(FailingJobTask.class, FullDiskTask.class, StoppedMasterTask.class)) {
        LauncherFactory.create()
            .execute(
                LauncherDiscoveryRequestBuilder.request()
                    .selectors(DiscoverySelectors.selectClass(task))
                    .build(),
                new TaskMain());
      }
      System.exit(0);
    }
  }

  @Test
  void separatesFailingJobFromFailingCluster(@TempDir Path directory) throws Exception {
    Assumptions.assumeTrue(
        new ProcessBuilder("sh", "-c", "bwrap --dev-bind / / true").start().waitFor() == 0,
        "It needs bubblewrap");
    List<String> command =
        new ArrayList<>(
            List.of(
                "bwrap",
                "--die-with-parent",
                "--dev-bind",
                "/",
                "/",
                "--size",
                "300000000",
                "--tmpfs",
                directory.toString()));
    command.addAll(
        ChildJvm.buildCommand(
            "-Djava.io.tmpdir=" + directory,
            LabProperty.LOG.toFlag(directory.resolve("log")),
            LabProperty.LOG_LEVEL.toFlag("ERROR"),
            LabProperty.SOURCES.toFlag(directory),
            "-cp",
            System.getProperty("java.class.path"),
            TaskMain.class.getName()));

    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();

    assertThat(process.inputReader().lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith("WRONG_ANSWER").contains("no writer"),
            line -> assertThat(line).startsWith("INFRASTRUCTURE_ERROR").contains("MB are free"),
            line ->
                assertThat(line)
                    .startsWith("INFRASTRUCTURE_ERROR")
                    .contains("master or region server"));
  }
}
