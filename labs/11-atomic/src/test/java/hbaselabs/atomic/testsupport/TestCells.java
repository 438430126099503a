package hbaselabs.atomic.testsupport;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.Shell.key;

import hbaselabs.testkit.Rows;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Increment;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;

/** Builds mutations and reads cells. A {@code column} is written as {@code family:qualifier}. */
public final class TestCells {
  /** Far in the past, so that no mutation under test has the same timestamp as a fixture cell. */
  public static final long FIXTURE_TIMESTAMP = 1_000;

  private TestCells() {}

  public static Put createFixturePut(String row, String column, byte[] value) {
    String[] parts = column.split(":", 2);
    return new Put(key(row)).addColumn(key(parts[0]), key(parts[1]), FIXTURE_TIMESTAMP, value);
  }

  public static Increment createIncrement(String row, String column, long amount) {
    String[] parts = column.split(":", 2);
    return new Increment(key(row)).addColumn(key(parts[0]), key(parts[1]), amount);
  }

  public static Rows selectRow(String row, Rows rows) {
    return rows.where(candidate -> Bytes.equals(candidate.key(), key(row)));
  }

  static Optional<byte[]> findValue(Rows rows, String row, String column) {
    return selectRow(row, rows).stream().findFirst().flatMap(match -> match.value(column));
  }

  /** Returns the counter's value, or 0 if the cell does not exist. */
  public static long readCounter(Rows rows, String row, String column) {
    byte[] value = findValue(rows, row, column).orElse(new byte[Long.BYTES]);
    assertThatAnswer(value)
        .as("Read %s of '%s'.", column, row)
        .suspecting(
            actual -> Bytes.toString(actual).matches("\\d+"),
            "This is text, and HBase cannot increment text: it rejects, or reads 8 characters as a long.")
        .otherwise("HBase increments only a long. Bytes.toBytes of an int gives 4 bytes.")
        .is("a counter: a long of 8 bytes", actual -> actual.length == Long.BYTES);
    return Bytes.toLong(value);
  }
}
