package hbaselabs.storage.testsupport;

import static hbaselabs.testkit.Shell.key;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.client.Put;

/** Generates values that no codec can compress, so that their size on disk is known. */
public final class RandomData {
  private RandomData() {}

  public static byte[] generateBytes(RandomGenerator random, int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }

  /** Returns {@code row0000} for 0. */
  public static byte[] formatRowKey(int index) {
    return key("row%04d".formatted(index));
  }

  /** Returns the rows from {@code row0000} on, each with one cell. */
  public static List<Put> generateRows(
      RandomGenerator random, int rowCount, String family, String qualifier, int valueLength) {
    return IntStream.range(0, rowCount)
        .mapToObj(index ->
            new Put(formatRowKey(index))
                .addColumn(key(family), key(qualifier), generateBytes(random, valueLength)))
        .toList();
  }
}
