package hbaselabs.mrexport;

import hbaselabs.datasets.Route;
import java.io.IOException;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Finds the N routes with the most flights. See {@link Route} for the table.
 *
 * <p>The output has a line for each: its row key, a tab, and its count. The busiest comes first,
 * and routes with the same count come in key order. With fewer than N routes, all are written.
 */
public final class BusiestRoutes {
  // BEGIN 07.5 helper
  private static final String LIMIT_KEY = "busiest.routes";

  // END 07.5

  private BusiestRoutes() {}

  /**
   * Returns the job, not yet submitted. The output directory does not exist, and N is at least 1.
   */
  public static Job createJob(Configuration conf, TableName table, int n, Path output)
      throws IOException {
    // BEGIN 07.5
    Job job = Job.getInstance(conf, "busiest routes");
    job.setJarByClass(BusiestRoutes.class);
    job.getConfiguration().setInt(LIMIT_KEY, n);
    Scan scan = new Scan().addColumn(Route.INFO, Route.COUNT).setCacheBlocks(false);
    TableMapReduceUtil.initTableMapperJob(
        table, scan, TopMapper.class, Text.class, IntWritable.class, job);
    job.setReducerClass(TopReducer.class);
    job.setNumReduceTasks(1);
    FileOutputFormat.setOutputPath(job, output);
    return job;
    // END 07.5
  }

  /** Finds the best routes of one region. */
  public static final class TopMapper extends TableMapper<Text, IntWritable> {
    // BEGIN 07.5 helper
    private final Ranking ranking = new Ranking();

    // END 07.5

    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context) {
      // BEGIN 07.5
      int flights = Bytes.toInt(row.getValue(Route.INFO, Route.COUNT));
      ranking.offer(new Entry(Bytes.toString(row.getRow()), flights), context);
      // END 07.5
    }

    /** Is called once, after the last row. */
    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      // BEGIN 07.5
      ranking.writeTo(context);
      // END 07.5
    }
  }

  /** Finds the best of the regions' best. */
  public static final class TopReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
    // BEGIN 07.5 helper
    private final Ranking globalRanking = new Ranking();

    // END 07.5

    @Override
    protected void reduce(Text route, Iterable<IntWritable> counts, Context context) {
      // BEGIN 07.5
      for (IntWritable flights : counts) {
        // Hadoop reuses both Writables for the next route, so keep copies.
        globalRanking.offer(new Entry(route.toString(), flights.get()), context);
      }
      // END 07.5
    }

    /** Is called once, after the last key. */
    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      // BEGIN 07.5
      globalRanking.writeTo(context);
      // END 07.5
    }
  }

  // BEGIN 07.5 helper
  private record Entry(String route, int flights) {}

  /** The top N entries so far. */
  private static final class Ranking {
    private final NavigableSet<Entry> topEntries =
        new TreeSet<>(
            Comparator.comparingInt(Entry::flights).reversed().thenComparing(Entry::route));

    void offer(Entry entry, JobContext job) {
      topEntries.add(entry);
      if (topEntries.size() > job.getConfiguration().getInt(LIMIT_KEY, 1)) {
        topEntries.removeLast();
      }
    }

    void writeTo(TaskInputOutputContext<?, ?, Text, IntWritable> task)
        throws IOException, InterruptedException {
      for (Entry entry : topEntries) {
        task.write(new Text(entry.route()), new IntWritable(entry.flights()));
      }
    }
  }
  // END 07.5
}
