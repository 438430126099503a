package hbaselabs.bulkload;

import hbaselabs.datasets.Route;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.RegionLocator;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.HFileOutputFormat2;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Turns CSV files of {@code origin,destination,count} into HFiles for a {@link Route} table. Each
 * file begins with a header line. The other lines are well formed, and in no order.
 */
public final class RouteFiles {
  private RouteFiles() {}

  /**
   * Returns the job, not yet submitted. It writes HFiles that each fit in one region of the table,
   * and leaves the table as it is.
   *
   * @param connection not yours to close
   * @param output a directory that does not exist
   */
  public static Job createJob(
      Configuration conf, Connection connection, Path input, TableName name, Path output)
      throws IOException {
    // BEGIN 09.2
    Job job = Job.getInstance(conf, "routes to HFiles");
    job.setJarByClass(RouteFiles.class);
    FileInputFormat.addInputPath(job, input);
    FileOutputFormat.setOutputPath(job, output);
    job.setMapperClass(RouteMapper.class);
    job.setMapOutputKeyClass(ImmutableBytesWritable.class);
    job.setMapOutputValueClass(Put.class);
    // Last, since it chooses the reducer from the map output's type.
    try (Table table = connection.getTable(name);
        RegionLocator regions = connection.getRegionLocator(name)) {
      HFileOutputFormat2.configureIncrementalLoad(job, table, regions);
    }
    return job;
    // END 09.2
  }

  /** Turns a line into a Put. */
  public static final class RouteMapper
      extends Mapper<LongWritable, Text, ImmutableBytesWritable, Put> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // BEGIN 09.2
      if (offset.get() > 0) {
        String[] fields = line.toString().split(",", -1);
        Put put = new Route(fields[0], fields[1], Integer.parseInt(fields[2])).toPut();
        context.write(new ImmutableBytesWritable(put.getRow()), put);
      }
      // END 09.2
    }
  }
}
