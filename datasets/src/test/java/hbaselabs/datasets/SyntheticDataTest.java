package hbaselabs.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SyntheticDataTest {
  interface Generator {
    List<? extends TableRow> generate(RandomGenerator random, int count);
  }

  static List<Generator> createGenerators() {
    return List.of(User::generate, Student::generate, Fruit::generate, Employee::generate);
  }

  @ParameterizedTest
  @MethodSource("createGenerators")
  @DisplayName("The same seed generates the same rows")
  void generatesSameRowsForSameSeed(Generator generator) {
    assertThat(generator.generate(new Random(1), 100))
        .isEqualTo(generator.generate(new Random(1), 100))
        .isNotEqualTo(generator.generate(new Random(2), 100));
  }

  @ParameterizedTest
  @MethodSource("createGenerators")
  @DisplayName("A million generated rows have sorted, distinct keys")
  void generatesSortedDistinctKeysForMillionRows(Generator generator) {
    var keys =
        generator.generate(new Random(1), 1_000_000).stream()
            .map(row -> row.toPut().getRow())
            .toList();

    assertThat(keys.size()).isEqualTo(1_000_000);
    assertAscending(keys);
  }

  @ParameterizedTest
  @MethodSource("createGenerators")
  @DisplayName("A count may be zero, but not negative")
  void acceptsZeroAndRejectsNegativeCount(Generator generator) {
    assertThat(generator.generate(new Random(1), 0)).isEmpty();
    assertThatIllegalArgumentException().isThrownBy(() -> generator.generate(new Random(1), -1));
  }

  @Test
  @DisplayName("Samples have sorted, distinct keys")
  void samplesHaveSortedDistinctKeys() {
    for (var sample : List.of(User.sample(), Student.sample(), Fruit.sample(), Employee.sample())) {
      assertAscending(getRowKeys(TableRow.puts(sample)));
    }
  }

  @Test
  @DisplayName("Numbered users have three cells each, and stay in order past row9999")
  void keepsNumberedUsersInKeyOrder() {
    assertThat(getRowKeys(User.numbered(10_000)))
        .map(Bytes::toString)
        .startsWith("row0000", "row0001")
        .endsWith("row9999");
    assertThat(User.numbered(100)).extracting(Put::size).containsOnly(3);
    assertAscending(getRowKeys(User.numbered(10_001)));
  }

  @Test
  @DisplayName("A missing value has no cell")
  void omitsCellForMissingValue() {
    var director = Employee.sample().getFirst().toPut();

    assertThat(director.has(Employee.INFO, Employee.MGR)).isFalse();
    assertThat(director.has(Employee.INFO, Employee.SAL, Bytes.toBytes("9200"))).isTrue();
  }

  @Test
  @DisplayName("Both student files hold the sample students")
  void studentFilesMatchSample() {
    assertThat(new String(DataFile.STUDENTS_CSV.bytes(), UTF_8).lines())
        .contains("95011,李明,男,18,MA")
        .isEqualTo(Student.sample().stream().map(Student::csvLine).toList());
    assertThat(new String(DataFile.STUDENTS_TSV.bytes(), UTF_8).lines())
        .isEqualTo(Student.sample().stream().map(Student::tsvLine).toList());
  }

  @Test
  @DisplayName("Edge-case keys are sorted, distinct and never empty")
  void edgeCaseKeysAreSortedDistinctAndNonEmpty() {
    assertAscending(Keys.awkward());
    assertThat(Keys.awkward().getFirst()).isNotEmpty();
  }

  @Test
  @DisplayName("Binary keys are sorted, distinct and determined by the seed")
  void generatesSortedDistinctBinaryKeysFromSeed() {
    var keys = Keys.binary(new Random(1), 5_000);

    assertThat(keys).hasSize(5_000);
    assertThat(keys.toArray()).isEqualTo(Keys.binary(new Random(1), 5_000).toArray());
    assertAscending(keys);
  }

  private static List<byte[]> getRowKeys(List<Put> puts) {
    return puts.stream().map(Put::getRow).toList();
  }

  private static void assertAscending(List<byte[]> keys) {
    var outOfOrder =
        IntStream.range(1, keys.size())
            .filter(i -> Bytes.compareTo(keys.get(i - 1), keys.get(i)) >= 0)
            .mapToObj(i -> Bytes.toStringBinary(keys.get(i)));
    assertThat(outOfOrder).isEmpty();
  }
}
