import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.LabAssertions.assertThatRows;
import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;
import static hbaselabs.testkit.jobs.LinesAssert.assertThatLines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hbaselabs.testkit.MiniHBase;
import hbaselabs.testkit.Rows;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.jobs.HadoopMachine;
import hbaselabs.testkit.jobs.JobFiles;
import hbaselabs.testkit.jobs.JobRun;
import hbaselabs.testkit.jobs.Jobs;
import hbaselabs.testkit.servers.Await;
import hbaselabs.testkit.servers.BusyCompactor;
import hbaselabs.testkit.servers.ExtraServer;
import hbaselabs.testkit.servers.HostedFilter;
import hbaselabs.testkit.servers.ServerCode;
import hbaselabs.testkit.servers.Snapshots;
import hbaselabs.testkit.servers.Spy;
import hbaselabs.testkit.tools.Hive;
import hbaselabs.testkit.tools.SandboxShell;
import hbaselabs.testkit.tools.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.FilterBase;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Uses each name that the released docs show. It passes on the release too, so do not adapt it. */
@MiniHBase
@Timeout(120)
class DocumentedApiTest {
  private static final List<Put> ROWS = List.of(put("a", "f:q", "1"), put("b", "f:q", "2"));

  @Test
  void providesSandboxAndFixtures(Sandbox hbase, RandomGenerator random) throws IOException {
    var table = hbase.table(ROWS).splitAt("b").readOnly();
    var empty = hbase.emptyTable("f").create();

    assertThat(random.nextInt()).isEqualTo(new Random(1).nextInt());
    assertThat(hbase.quorum()).endsWith(hbase.configuration().get(HConstants.ZOOKEEPER_CLIENT_PORT));
    assertThat(hbase.tableName("data").getNamespaceAsString()).isEqualTo(hbase.namespace());
    assertThat(hbase.admin().tableExists(hbase.tableName("data"))).isTrue();
    assertThat(hbase.fileSystem().exists(hbase.folder())).isTrue();
    assertThatRows(hbase.tableAt(empty.name()).rows()).areNone();
    assertThatRows(table.scan(new Scan())).areExactly(Rows.written(ROWS)).haveKeysOf(table.rows());
  }

  @Test
  void checksAnswersAndCost(Sandbox hbase) throws IOException {
    var name = hbase.table(ROWS).readOnly().name();

    try (Table table = hbase.connection().getTable(name)) {
      assertThatAnswer(table.get(new Get(key("a"))).value())
          .is("one byte", value -> value.length == 1)
          .isEqualTo(key("1"));
    }

    assertThat(hbase.cost())
        .madeAtMostRoundTrips(1, "")
        .readAtMostRows(1, "")
        .shippedAtMostRows(1, "")
        .shippedAtMostCells(1, "")
        .shippedAtMostBytes(100, "")
        .sentAtMostMutations(0, "")
        .touchedAtMostRegions(1, "")
        .openedAtMostConnections(0, "")
        .keptOutOfBlockCache()
        .leftNothingOpen();
    assertThatThrownBy(
            () -> assertThatAnswer(1).suspecting(n -> n < 0, "No.").otherwise("Yes.").isEqualTo(2))
        .hasMessageEndingWith("Yes.");
  }

  private static Job createJob(Configuration conf, Path input, Path output) throws IOException {
    Job job = Job.getInstance(conf);
    FileInputFormat.addInputPath(job, input);
    FileOutputFormat.setOutputPath(job, output);
    return job;
  }

  private static final class CopyTool extends Configured implements Tool {
    @Override
    public int run(String[] arguments) throws Exception {
      Job job = createJob(getConf(), new Path(arguments[0]), new Path(arguments[1]));
      job.setNumReduceTasks(0);
      return job.waitForCompletion(false) ? 0 : 1;
    }
  }

  @Test
  void runsJobs(Sandbox hbase) throws Exception {
    Path input = JobFiles.input(hbase, List.of("ab", "c", "de", "f"), 2);
    Path output = JobFiles.output(hbase);

    JobRun run = Jobs.on(hbase).reducers(2).run(conf -> createJob(conf, input, output));
    var tool = Jobs.on(hbase).runTool(new CopyTool(), input, JobFiles.output(hbase));

    assertThatLines(JobFiles.linesIn(hbase, output))
        .areInAnyOrder(List.of("0\tab", "3\tc", "0\tde", "3\tf"));
    assertThat(run)
        .hadReducers("")
        .ranAtMostMapTasks(2, "")
        .shuffledAtMostRecords(4, "")
        .spreadItsKeys()
        .readOnlyColumns()
        .counted(TaskCounter.MAP_INPUT_RECORDS, 4, "");
    assertThat(tool.lastJob()).wasMapOnly();
    assertThat(Jobs.on(hbase).allowingFailure().call(_ -> 7).answer()).isEqualTo(7);
  }

  @Test
  void runsJvmWithOnlyHadoop(Sandbox hbase, @TempDir java.nio.file.Path directory) throws Exception {
    var script = Files.writeString(directory.resolve("run.sh"), "hbase mapredcp");
    Job job =
        createJob(hbase.configuration(), JobFiles.input(hbase, "line"), JobFiles.output(hbase));

    try (var machine = new HadoopMachine(hbase)) {
      assertThat(machine.runScript(script, Map.of()).output()).contains("hbase-client");
      assertThat(machine.runInContainer(job).code()).isZero();
    }
  }

  public static final class AcceptAll extends FilterBase {
    public static AcceptAll parseFrom(byte[] bytes) {
      return new AcceptAll();
    }
  }

  @Test
  void controlsServers(Sandbox hbase) throws IOException {
    var table = hbase.table(ROWS).create();
    List<String> calls = new ArrayList<>();
    Table spy =
        Spy.on(
            Table.class,
            table.table(),
            call -> {
              calls.add(call.name());
              return call.proceed();
            });
    var filter = ServerCode.filter(hbase, AcceptAll.class).apply(new AcceptAll());

    try (var snapshots = new Snapshots(hbase);
        var compactor = BusyCompactor.start(hbase);
        var server = ExtraServer.start(hbase)) {
      compactor.release();
      hbase.admin().snapshot(snapshots.name("first"), table.name());
      Await.cluster("the snapshot exists", () -> !snapshots.existing().isEmpty());
      server.take(hbase.admin().getRegions(table.name()).getFirst());
      server.kill();
    }

    assertThat(filter).isInstanceOf(HostedFilter.class);
    assertThat(spy.get(new Get(key("a")).setFilter(filter)).size()).isEqualTo(1);
    assertThat(calls).containsExactly("get");
  }

  /** A library user has neither the scripts nor the jars of these tools. */
  @Test
  void reportsMissingScriptAndTools(Sandbox hbase) {
    assertThatThrownBy(() -> SandboxShell.run(Script.ofTask(1, "shell/list.rb"), hbase))
        .hasMessageContaining("is missing");
    assertThatThrownBy(() -> Hive.on(hbase)).hasMessageContaining("no jars");
  }
}
