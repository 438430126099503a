package hbaselabs.testkit.jobs;

import hbaselabs.testkit.Rows;
import hbaselabs.testkit.TestTable;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.filter.FirstKeyOnlyFilter;

/** Checks that a job's time is linear in its input, as a ratio within one run. */
public final class Scaling {
  private static final int BATCH_SIZE = 5_000;
  private static final int WARM_UP_ROWS = 50_000;
  private static final int SMALL_ROWS = 250_000;
  private static final int LARGE_ROWS = 1_000_000;

  /**
   * The ratio of the large to the small input's time is 4 for a linear job, and 16 for a quadratic
   * one.
   */
  private static final double MAX_RATIO = 8;

  /**
   * Prepares {@code rowCount} rows, runs the job on them, checks its result and returns its
   * duration.
   */
  @FunctionalInterface
  public interface Trial {
    Duration run(int rowCount) throws Exception;
  }

  private Scaling() {}

  public static Duration measureDuration(Callable<?> job) throws Exception {
    long start = System.nanoTime();
    job.call();
    return Duration.ofNanos(System.nanoTime() - start);
  }

  /** Writes rows in batches, to bound the memory used. */
  public static void writeRows(TestTable table, Stream<Put> rows) throws IOException {
    for (var batches = rows.gather(Gatherers.windowFixed(BATCH_SIZE)).iterator();
        batches.hasNext(); ) {
      table.put(batches.next());
    }
  }

  /** Counts a table's rows in batches, to bound the memory used. */
  public static int countRows(TestTable table) throws IOException {
    int count = 0;
    Rows rows = scanKeysAfter(new byte[0], table);
    while (!rows.isEmpty()) {
      count += rows.size();
      rows = scanKeysAfter(rows.getLast().key(), table);
    }
    return count;
  }

  /** A new Scan each time, since a scanner changes the one that it is given. */
  private static Rows scanKeysAfter(byte[] key, TestTable table) throws IOException {
    return table.scan(
        new Scan()
            .withStartRow(key, false)
            .setFilter(new FirstKeyOnlyFilter())
            .setLimit(BATCH_SIZE));
  }

  /** Runs the trial on up to a million rows, and prints the times. */
  public static void checkLinear(String name, Trial trial) throws Exception {

    trial.run(WARM_UP_ROWS);
    double small = trial.run(SMALL_ROWS).toNanos() / 1e9;
    double large = trial.run(LARGE_ROWS).toNanos() / 1e9;
    String times =
        "%s: %,d rows in %.1f s, %,d rows in %.1f s, ratio %.1f, heap %,d MB"
            .formatted(
                name,
                SMALL_ROWS,
                small,
                LARGE_ROWS,
                large,
                large / small,
                Runtime.getRuntime().maxMemory() >> 20);
    System.out.println(times);
    if (large / small > MAX_RATIO) {
      throw new AssertionError(times + "\nThe time grows faster than the input.");
    }
  }
}
