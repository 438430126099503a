package hbaselabs.mrimport;

import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableReducer;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/**
 * The worked example: counts the words of text files, into a table. Read it before you begin.
 *
 * <p>Each word becomes a row, and {@code info:count} holds its count as an 8-byte long.
 */
public final class WordCount {
  private static final byte[] INFO = Bytes.toBytes("info");
  private static final byte[] COUNT = Bytes.toBytes("count");

  private WordCount() {}

  /** The driver: it describes the job, and runs on the machine where you start the job. */
  public static Job createJob(Configuration conf, Path input, TableName table) throws IOException {
    // The Configuration says where HDFS and HBase are. The job takes a copy of it.
    Job job = Job.getInstance(conf, "word count");
    job.setJarByClass(WordCount.class);
    FileInputFormat.addInputPath(job, input);
    job.setMapperClass(WordMapper.class);
    // Java forgets generic types at run time, so Hadoop must be told them.
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(LongWritable.class);
    TableMapReduceUtil.initTableReducerJob(table.getNameAsString(), SumReducer.class, job);
    return job;
  }

  /** Its types: the key and value that it reads, then the key and value that it writes. */
  public static final class WordMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
    private static final LongWritable ONE = new LongWritable(1);

    /** Is called for each line. The key is the line's offset in its file, in bytes. */
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      var words = new StringTokenizer(line.toString());
      while (words.hasMoreTokens()) {
        context.write(new Text(words.nextToken()), ONE);
      }
    }
  }

  /** Its types: the mapper's key and value, then a key that HBase ignores. It writes Puts. */
  public static final class SumReducer extends TableReducer<Text, LongWritable, NullWritable> {
    /** Is called once for each key, with all the values that any mapper wrote for it. */
    @Override
    protected void reduce(Text word, Iterable<LongWritable> counts, Context context)
        throws IOException, InterruptedException {
      long total = 0;
      for (LongWritable count : counts) {
        total += count.get();
      }
      Put put = new Put(word.copyBytes()).addColumn(INFO, COUNT, Bytes.toBytes(total));
      context.write(NullWritable.get(), put);
    }
  }
}
