package hbaselabs.mrcopy;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapper;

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
    throw new NotDoneYet("08.1");
  }

  /** Turns a row into a Put of its name. Keys and names are any bytes. */
  public static final class NameMapper extends TableMapper<ImmutableBytesWritable, Put> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("08.1");
    }
  }
}
