package hbaselabs.mrimport;

import hbaselabs.NotDoneYet;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.mapreduce.TableReducer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/**
 * Imports lines of id, name and age, with tabs between them, through a mapper and a reducer. The id
 * is the row key, {@code info:name} is text, and {@code info:age} is a 4-byte int. A name can hold
 * spaces and commas. Every line is well formed, and no id comes twice.
 */
public final class AgeImport {
  private AgeImport() {}

  /** Returns the job, not yet submitted. The input is a directory, and the table exists. */
  public static Job createJob(Configuration conf, Path input, TableName table) throws IOException {
    throw new NotDoneYet("06.2");
  }

  /** A name and an age on their way from mapper to reducer. They travel as bytes. */
  public static final class Person implements Writable {
    String name = "";
    int age;

    @Override
    public void write(DataOutput out) throws IOException {
      throw new NotDoneYet("06.2");
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      throw new NotDoneYet("06.2");
    }
  }

  /** Parses each line. */
  public static final class PersonMapper extends Mapper<LongWritable, Text, Text, Person> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("06.2");
    }
  }

  /** Turns each person into a Put. */
  public static final class PersonReducer extends TableReducer<Text, Person, NullWritable> {
    @Override
    protected void reduce(Text id, Iterable<Person> people, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("06.2");
    }
  }
}
