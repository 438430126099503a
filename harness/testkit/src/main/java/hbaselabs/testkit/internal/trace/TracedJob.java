package hbaselabs.testkit.internal.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import hbaselabs.testkit.internal.diagnostics.JobException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.mapreduce.MultiTableInputFormat;
import org.apache.hadoop.hbase.mapreduce.TableInputFormat;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/**
 * One completed job. The components are those of the API's {@code JobRun}.
 *
 * @param configuration the job's Configuration, as its driver submitted it
 */
public record TracedJob(
    Configuration configuration,
    int mapTaskCount,
    List<Long> recordsByReducer,
    SortedSet<String> columnsRead,
    Counters counters,
    Optional<JobException> failure) {

  private static final int MAX_INPUT_LINES = 20_000;

  public int getReduceTaskCount() {
    return configuration.getInt(MRJobConfig.NUM_REDUCES, 1);
  }

  /** Returns the value of the {@link TaskCounter} with this name. */
  public long getTaskCounter(String name) {
    return counters.findCounter(TaskCounter.valueOf(name)).getValue();
  }

  /** Returns the value of the counter with this group and name, or 0 if no task used it. */
  public long getCounter(String group, String name) {
    return counters.findCounter(group, name).getValue();
  }

  /** Returns the first lines of the job's input files; none if its input is a table. */
  public List<String> readInputLines() throws IOException {
    List<String> lines = new ArrayList<>();
    for (String directory : configuration.getStringCollection(FileInputFormat.INPUT_DIR)) {
      var path = new Path(directory);
      FileSystem files = path.getFileSystem(configuration);
      for (FileStatus file : files.listStatus(path)) {
        try (var in =
            new BufferedReader(new InputStreamReader(files.open(file.getPath()), UTF_8))) {
          in.lines().limit(MAX_INPUT_LINES - lines.size()).forEach(lines::add);
        }
      }
    }
    return lines;
  }

  /** HBase adds a combiner of its own to some jobs, which only merges Puts. */
  public boolean hasOwnCombiner() {
    String combiner = configuration.get(MRJobConfig.COMBINE_CLASS_ATTR);
    return combiner != null && !combiner.startsWith("org.apache.hadoop.hbase.");
  }

  /** Returns the scans that the driver gave to a job that reads tables through their servers. */
  public List<Scan> listInputScans() {
    if (configuration.get(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, "").contains("Snapshot")) {
      return List.of();
    }
    return listScans();
  }

  /** Returns the scans that the driver gave to the job, for a table or a snapshot. */
  public List<Scan> listScans() {
    return Stream.of(TableInputFormat.SCAN, MultiTableInputFormat.SCANS)
        .flatMap(key -> configuration.getStringCollection(key).stream())
        .map(text -> Uncheck.get(() -> TableMapReduceUtil.convertStringToScan(text)))
        .toList();
  }
}
