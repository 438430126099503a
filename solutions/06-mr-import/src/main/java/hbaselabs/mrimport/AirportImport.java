package hbaselabs.mrimport;

import hbaselabs.datasets.Airport;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/**
 * Imports CSV files of {@code iata,name,city,state,country,latitude,longitude} into the columns of
 * {@link Airport}: text, but for the last two, which are 8-byte doubles.
 *
 * <ul>
 *   <li>Each file is UTF-8, begins with a header line, and may have a byte-order mark and CRLF.
 *   <li>A field in double quotes can hold commas, and {@code ""} in it is one quote. A record is
 *       one line.
 *   <li>An empty field gives no cell. Headers and blank lines are skipped, and are not counted.
 *   <li>A line is bad if it is not valid CSV, has not seven fields, has no iata, has nothing but an
 *       iata, or has a coordinate that is not a number. Nothing of it is written.
 * </ul>
 */
public final class AirportImport {
  /** The job's counters. */
  public enum Lines {
    IMPORTED,
    BAD
  }

  private AirportImport() {}

  /** Returns the job, not yet submitted. The input is a directory, and the table exists. */
  public static Job createJob(Configuration conf, Path input, TableName table) throws IOException {
    // BEGIN 06.6
    Job job = Job.getInstance(conf, "import airports");
    job.setJarByClass(AirportImport.class);
    FileInputFormat.addInputPath(job, input);
    job.setMapperClass(CsvMapper.class);
    TableMapReduceUtil.initTableReducerJob(table.getNameAsString(), null, job);
    job.setNumReduceTasks(0);
    return job;
    // END 06.6
  }

  /** Turns a good line into a Put, and counts the good lines and the bad. */
  public static final class CsvMapper
      extends Mapper<LongWritable, Text, ImmutableBytesWritable, Put> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // BEGIN 06.6
      // Hadoop's line reader has stripped the byte-order mark and the CR.
      String text = line.toString();
      if (offset.get() == 0 || text.isBlank()) {
        return;
      }
      Optional<Put> put = parseLine(text);
      if (put.isPresent()) {
        context.write(new ImmutableBytesWritable(put.get().getRow()), put.get());
      }
      context.getCounter(put.isPresent() ? Lines.IMPORTED : Lines.BAD).increment(1);
      // END 06.6
    }

    // BEGIN 06.6 helper
    /** Returns the Put, or empty if the line is invalid. */
    private static Optional<Put> parseLine(String line) throws IOException {
      try (CSVParser parser = CSVParser.parse(line, CSVFormat.DEFAULT)) {
        List<String> fields = parser.getRecords().getFirst().toList();
        if (fields.size() != 7 || fields.getFirst().isEmpty()) {
          return Optional.empty();
        }
        Put put = new Put(Bytes.toBytes(fields.getFirst()));
        addText(put, Airport.NAME, fields.get(1));
        addText(put, Airport.CITY, fields.get(2));
        addText(put, Airport.STATE, fields.get(3));
        addText(put, Airport.COUNTRY, fields.get(4));
        addNumber(put, Airport.LATITUDE, fields.get(5));
        addNumber(put, Airport.LONGITUDE, fields.get(6));
        return put.isEmpty() ? Optional.empty() : Optional.of(put);
      } catch (UncheckedIOException | NumberFormatException _) {
        // Commons CSV reports an unterminated quote as an UncheckedIOException.
        return Optional.empty();
      }
    }

    private static void addText(Put put, byte[] qualifier, String field) {
      if (!field.isEmpty()) {
        put.addColumn(Airport.INFO, qualifier, Bytes.toBytes(field));
      }
    }

    private static void addNumber(Put put, byte[] qualifier, String field) {
      if (!field.isEmpty()) {
        // Double.parseDouble would accept "NaN".
        double number = new BigDecimal(field.strip()).doubleValue();
        put.addColumn(Airport.INFO, qualifier, Bytes.toBytes(number));
      }
    }
    // END 06.6
  }
}
