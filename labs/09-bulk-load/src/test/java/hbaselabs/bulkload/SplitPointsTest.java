package hbaselabs.bulkload;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.Shell.key;

import hbaselabs.datasets.Keys;
import hbaselabs.datasets.Route;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ProductionRules
@Task(number = 1, title = "Split points from a sample", points = 3)
class SplitPointsTest {

  @Test
  @DisplayName("Real route keys are split into equal regions, and HBase accepts the points")
  void splitsRealKeysIntoEqualRegions(Sandbox hbase, RandomGenerator random) throws IOException {
    List<byte[]> keys =
        new ArrayList<>(Route.all().stream().map(route -> key(route.key())).toList());
    Collections.shuffle(keys, random);

    byte[][] points = assertBalancedSplitPoints(keys.subList(0, 400), 4);

    assertThatAnswer(hbase.emptyTable("info").splitAt(List.of(points)).create().splits())
        .isEqualTo(List.of(points));
  }

  @Test
  @DisplayName("Keys that are not text are split in HBase's order")
  void ordersBinaryKeysAsUnsigned(RandomGenerator random) {
    List<byte[]> keys = new ArrayList<>(Keys.binary(random, random.nextInt(200, 400)));
    Collections.shuffle(keys, random);

    assertBalancedSplitPoints(keys, random.nextInt(5, 12));
  }

  @Test
  @DisplayName("A key that fills most of the sample is a split point at most once")
  void omitsDuplicateSplitPoints() {
    List<byte[]> sample = new ArrayList<>(List.of(key("z"), key("a")));
    Stream.generate(() -> key("hot")).limit(98).forEach(sample::add);

    List<byte[]> points = List.of(SplitPoints.fromSample(sample, 5));

    assertThatAnswer(points)
        .suspecting(List::isEmpty, "A point that comes twice is kept once, and not dropped.")
        .otherwise(
            "HBase refuses a split point that comes twice. Arrays are never equal by equals: compare their bytes.")
        .is(
            "1 to 4 different keys, in order",
            actual -> !actual.isEmpty() && actual.size() <= 4 && isStrictlyAscending(actual));
  }

  private static byte[][] assertBalancedSplitPoints(List<byte[]> sample, int regionCount) {
    byte[][] splitPoints = SplitPoints.fromSample(new ArrayList<>(sample), regionCount);
    List<byte[]> points = List.of(splitPoints);

    assertThatAnswer(points.size())
        .as("The number of split points for %d regions.", regionCount)
        .suspectingAnswer(
            regionCount, "The first region begins at the empty key, and needs no split point.")
        .isEqualTo(regionCount - 1);
    String sortOrderHint =
        "Is the sample sorted as HBase sorts, by unsigned bytes? Java's bytes are signed, and a String cannot hold every key.";
    assertThatAnswer(points)
        .otherwise(sortOrderHint)
        .is("keys in HBase's order", SplitPointsTest::isStrictlyAscending);
    long[] keyCounts = new long[regionCount];
    for (byte[] key : sample) {
      keyCounts[(int) points.stream().filter(point -> Bytes.compareTo(point, key) <= 0).count()]++;
    }
    // Stepping by size / regionCount, rounded down, leaves the remainder in the last region.
    assertThatAnswer(LongStream.of(keyCounts).boxed().toList())
        .as("The sample's keys in each region.")
        .suspecting(
            _ ->
                !points.stream()
                    .allMatch(point -> sample.stream().anyMatch(key -> Bytes.equals(key, point))),
            "Real keys are not spread evenly between the first and the last. Take the points from the sample.")
        .otherwise("Are the points at equal steps through the sorted sample? " + sortOrderHint)
        .is(
            "about %d in each".formatted(sample.size() / regionCount),
            actual ->
                actual.stream()
                    .allMatch(keyCount ->
                        Math.abs(keyCount - sample.size() / regionCount) <= regionCount));
    return splitPoints;
  }

  private static boolean isStrictlyAscending(List<byte[]> keys) {
    return IntStream.range(1, keys.size())
        .allMatch(i -> Bytes.compareTo(keys.get(i - 1), keys.get(i)) < 0);
  }
}
