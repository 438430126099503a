package hbaselabs.capstone;

import hbaselabs.datasets.BirdStrike;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Sums up all stored reports by species, in a job whose mappers read your table.
 *
 * <p>The output has a line for each {@link BirdStrike#species}, in any order: the species, the
 * number of reports, and the sum of their {@link BirdStrike#costTotal}, with tabs between them.
 */
public final class SpeciesReport {
  private SpeciesReport() {}

  /** Returns the job, not yet submitted. The output directory does not exist. */
  public static Job createJob(Configuration conf, String namespace, Path output)
      throws IOException {
    // BEGIN 19.5
    Job job = Job.getInstance(conf, "strikes by species");
    job.setJarByClass(SpeciesReport.class);
    Scan scan =
        new Scan()
            .addColumn(Schema.FAMILY, Schema.SPECIES)
            .addColumn(Schema.FAMILY, Schema.COST)
            .setCacheBlocks(false);
    TableMapReduceUtil.initTableMapperJob(
        TableName.valueOf(namespace, Schema.REPORTS),
        scan,
        SpeciesMapper.class,
        Text.class,
        Text.class,
        job);
    job.setCombinerClass(SumReducer.class);
    job.setReducerClass(SumReducer.class);
    FileOutputFormat.setOutputPath(job, output);
    return job;
    // END 19.5
  }

  // BEGIN 19.5 helper
  /** Emits the species of each report, with a count of 1 and its cost. */
  public static final class SpeciesMapper extends TableMapper<Text, Text> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      int cost = Bytes.toInt(row.getValue(Schema.FAMILY, Schema.COST));
      context.write(new Text(row.getValue(Schema.FAMILY, Schema.SPECIES)), formatTotals(1, cost));
    }
  }

  /** Adds partial totals. Its input and output formats match, so it is also the combiner. */
  public static final class SumReducer extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text species, Iterable<Text> sums, Context context)
        throws IOException, InterruptedException {
      long reports = 0;
      long cost = 0;
      for (Text sum : sums) {
        String[] parts = sum.toString().split("\t", 2);
        reports += Long.parseLong(parts[0]);
        cost += Long.parseLong(parts[1]);
      }
      context.write(species, formatTotals(reports, cost));
    }
  }

  private static Text formatTotals(long reports, long cost) {
    return new Text(reports + "\t" + cost);
  }
  // END 19.5
}
