package hbaselabs.mrcopy;

import hbaselabs.datasets.Student;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.mapreduce.Job;

/** Copies the column {@code info:name} from one table to another, under the same row keys. */
public final class NameExtract {
  private NameExtract() {}

  /**
   * Runs the job, and waits for it. A target that does not exist is first created, with the one
   * family {@code info}. A target that exists keeps its other rows and its settings.
   *
   * @return whether the job succeeded
   */
  public static boolean run(Configuration conf, TableName source, TableName target)
      throws IOException, InterruptedException, ClassNotFoundException {
    // BEGIN 08.1
    createTableIfMissing(conf, target);
    Job job = Job.getInstance(conf, "extract names");
    job.setJarByClass(NameExtract.class);
    Scan scan = new Scan().addColumn(Student.INFO, Student.NAME).setCacheBlocks(false);
    TableMapReduceUtil.initTableMapperJob(
        source, scan, NameMapper.class, ImmutableBytesWritable.class, Put.class, job);
    TableMapReduceUtil.initTableReducerJob(target.getNameAsString(), null, job);
    job.setNumReduceTasks(0);
    return job.waitForCompletion(true);
    // END 08.1
  }

  // BEGIN 08.1 helper
  private static void createTableIfMissing(Configuration conf, TableName table) throws IOException {
    try (Connection connection = ConnectionFactory.createConnection(conf);
        Admin admin = connection.getAdmin()) {
      if (!admin.tableExists(table)) {
        admin.createTable(
            TableDescriptorBuilder.newBuilder(table)
                .setColumnFamily(ColumnFamilyDescriptorBuilder.of(Student.INFO))
                .build());
      }
    }
  }

  // END 08.1

  /** Turns a row into a Put of its name. Keys and names are any bytes. */
  public static final class NameMapper extends TableMapper<ImmutableBytesWritable, Put> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      // BEGIN 08.1
      byte[] name = row.getValue(Student.INFO, Student.NAME);
      context.write(key, new Put(row.getRow()).addColumn(Student.INFO, Student.NAME, name));
      // END 08.1
    }
  }
}
