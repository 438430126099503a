package hbaselabs.datasets;

import java.util.List;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/** Helpers for generating synthetic rows. */
final class SyntheticData {
  private SyntheticData() {}

  /** Generates rows 0 to {@code count - 1}, in that order. */
  static <T> List<T> generateRows(int count, IntFunction<T> rowFactory) {
    requireNonNegativeCount(count);
    return IntStream.range(0, count).mapToObj(rowFactory).toList();
  }

  static void requireNonNegativeCount(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("count must be 0 or more, but was " + count);
    }
  }

  /** Pads with zeros, so that the numbers below {@code count} sort as text. At least 4 digits. */
  static String padWithZeros(int number, int count) {
    int width = Math.max(4, Integer.toString(count - 1).length());
    var digits = Integer.toString(number);
    return "0".repeat(width - digits.length()) + digits;
  }

  static String pickRandom(RandomGenerator random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Returns null with probability 1/4, and {@code value} otherwise. */
  static <T> @Nullable T dropRandomly(RandomGenerator random, T value) {
    return random.nextInt(4) == 0 ? null : value;
  }

  /** Adds the value as text. HBase has no null: a missing value is an absent cell. */
  static void addTextColumn(Put put, byte[] family, byte[] qualifier, @Nullable Object value) {
    if (value != null) {
      put.addColumn(family, qualifier, Bytes.toBytes(value.toString()));
    }
  }
}
