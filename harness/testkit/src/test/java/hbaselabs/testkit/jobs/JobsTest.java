package hbaselabs.testkit.jobs;

import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hbaselabs.testkit.MiniHBase;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.jobs.SampleJobs.SampleCounter;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@MiniHBase(timeoutSeconds = 120)
class JobsTest {

  @Test
  @DisplayName("A mapper's exception fails the test, with the line and its file")
  void reportsInputLineOfMapperException(Sandbox hbase) throws IOException {
    var input = JobFiles.input(hbase, "good\n", "good\nbad for the mapper\n");

    assertThatThrownBy(() -> Jobs.on(hbase).run(conf -> SampleJobs.createLineJob(conf, input)))
        .isInstanceOf(JobFailure.class)
        .hasMessageContaining("the line \"bad for the mapper\" of file-2.txt")
        .hasRootCauseMessage("from map");
  }

  @Test
  @DisplayName("A table mapper's exception comes with its row")
  void reportsInputRowOfMapperException(Sandbox hbase) throws IOException {
    var table = hbase.table(List.of(put("rk01", "info:age", "9"))).readOnly();

    assertThatThrownBy(
            () -> Jobs.on(hbase).run(conf -> SampleJobs.createScanJob(conf, table.name())))
        .hasMessageContaining("the row rk01  column=info:age, value=9");
  }

  @Test
  @DisplayName("A test can allow a failure, and then finds the reducer's key in it")
  void reportsKeyOfReducerException(Sandbox hbase) throws Exception {
    var input = JobFiles.input(hbase, "bad for the reducer\n");

    JobRun run =
        Jobs.on(hbase).allowingFailure().run(conf -> SampleJobs.createLineJob(conf, input));

    assertThat(run.failure().orElseThrow())
        .hasMessageContaining("the key \"bad for the reducer\"")
        .hasRootCauseMessage("from reduce");
  }

  @Test
  @DisplayName("A program that does not wait for its job fails, as does one that runs none")
  void rejectsProgramThatDoesNotAwaitJob(Sandbox hbase) throws Exception {
    var input = JobFiles.input(hbase, "line\n");
    Jobs.Program<Boolean> submitOnly =
        conf -> {
          SampleJobs.createLineJob(conf, input).submit();
          return true;
        };

    assertThatThrownBy(() -> Jobs.on(hbase).call(submitOnly))
        .hasMessageContaining("without waiting");
    assertThatThrownBy(Jobs.on(hbase).call(_ -> 0)::lastJob).hasMessageContaining("ran no");
  }

  @Test
  @DisplayName("Tasks do not see the driver's static fields")
  void isolatesStaticFieldsOfDriver(Sandbox hbase) throws Exception {
    var input = JobFiles.input(hbase, "line\n");
    SampleJobs.setByDriver = "set";

    JobRun run = Jobs.on(hbase).run(conf -> SampleJobs.createLineJob(conf, input));

    assertThat(run)
        .counted(SampleCounter.LINES, 1, "")
        .counted(SampleCounter.DRIVER_FIELD_LENGTH, 0, "");
  }

  @Test
  @DisplayName("Each attempt's own Writable is used, and its class loader can be collected")
  void releasesClassLoadersOfEarlierAttempts(@TempDir Path directory) throws Exception {
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    for (int attempt = 0; attempt < 4; attempt++) {
      Path classes = compileAttempt(directory.resolve("attempt" + attempt), attempt);
      try (var loader =
          new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
        loaders.add(new WeakReference<>(loader));
        assertThat(runAttempt(loader)).containsExactly("line\t" + attempt);
      }
    }

    System.gc();

    // Threads that Hadoop starts once keep the first loader, and its caches keep the last.
    assertThat(loaders.subList(1, 3)).anyMatch(loader -> loader.refersTo(null));
    assertThat(Path.of("target/test-dir")).doesNotExist();
  }

  private static Path compileAttempt(Path directory, int number) throws IOException {
    String source =
        """
        import java.io.*;
        import org.apache.hadoop.io.*;
        import org.apache.hadoop.mapreduce.Mapper;

        public class Attempt extends Mapper<LongWritable, Text, Text, Attempt.Value> {
          public static class Value extends IntWritable {
            @Override public void write(DataOutput out) throws IOException { out.writeInt(%d); }
          }
          @Override protected void map(LongWritable offset, Text line, Context context)
              throws IOException, InterruptedException {
            context.write(line, new Value());
          }
        }
        """
            .formatted(number);
    Path file = Files.writeString(Files.createDirectory(directory).resolve("Attempt.java"), source);
    int status =
        javax.tools.ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "-proc:none", "-nowarn", file.toString());
    assertThat(status).isZero();
    return directory;
  }

  private static List<String> runAttempt(ClassLoader attempt) throws Exception {
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(attempt);
    try (Sandbox hbase = Sandbox.open()) {
      var input = JobFiles.input(hbase, "line\n");
      Jobs.on(hbase)
          .run(conf -> {
            Job job = SampleJobs.createLineJob(HBaseConfiguration.create(conf), input);
            job.getConfiguration().set(Job.MAP_CLASS_ATTR, "Attempt");
            job.setReducerClass(Reducer.class);
            job.setOutputValueClass(attempt.loadClass("Attempt$Value"));
            TableMapReduceUtil.addDependencyJars(job);
            return job;
          });
      return JobFiles.linesIn(hbase, input.suffix("-out"));
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
  }
}
