package hbaselabs.mrcopy;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.commons.csv.CSVFormat;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.mapreduce.Job;

/** A job that works in a test, and not yet on a cluster. It packs each row into one CSV cell. */
public final class ShippedCopy {
  private static final byte[] INFO = Bytes.toBytes("info");
  private static final byte[] CSV = Bytes.toBytes("csv");

  private ShippedCopy() {}

  /**
   * Makes the job bring along every jar that its tasks need. A container has Hadoop, and nothing
   * else. This class is in a jar when the method is called.
   */
  static void ship(Job job) throws IOException {
    throw new NotDoneYet("08.8");
  }

  /** Returns the job, not yet submitted. The last argument of each init call turns shipping off. */
  public static Job createJob(Configuration conf, TableName source, TableName target)
      throws IOException {
    Job job = Job.getInstance(conf, "rows as CSV");
    Scan scan = new Scan().setCacheBlocks(false);
    TableMapReduceUtil.initTableMapperJob(
        source.getNameAsString(), scan, CsvMapper.class, null, null, job, false);
    TableMapReduceUtil.initTableReducerJob(target.getNameAsString(), null, job, null, null, false);
    job.setNumReduceTasks(0);
    ship(job);
    return job;
  }

  /** Needs three things that Hadoop lacks: itself, HBase and Commons CSV. */
  public static final class CsvMapper extends TableMapper<ImmutableBytesWritable, Put> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      Object[] values =
          row.listCells().stream().map(cell -> Bytes.toString(CellUtil.cloneValue(cell))).toArray();
      byte[] line = Bytes.toBytes(CSVFormat.DEFAULT.format(values));
      context.write(key, new Put(row.getRow()).addColumn(INFO, CSV, line));
    }
  }
}
