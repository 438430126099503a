package hbaselabs.start;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;

import hbaselabs.datasets.Student;
import hbaselabs.testkit.IfThrown;
import hbaselabs.testkit.Task;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@Task(number = 5, title = "A cell's address", points = 1)
class OneCellTest {
  private static final String FIRST_COLON_HINT =
      "Only the first colon ends the family. The remainder is the qualifier, even if it is empty.";

  private record CellFields(
      String row, String family, String qualifier, long timestamp, String value) {
    static CellFields of(Cell cell) {
      return new CellFields(
          Bytes.toString(CellUtil.cloneRow(cell)),
          Bytes.toString(CellUtil.cloneFamily(cell)),
          Bytes.toString(CellUtil.cloneQualifier(cell)),
          cell.getTimestamp(),
          Bytes.toString(CellUtil.cloneValue(cell)));
    }
  }

  @Test
  @DisplayName("A cell has a row, a family, a qualifier, a timestamp and a value")
  void buildsPutWithOneCell() {
    assertBuildsPut(new CellFields("rk01", "base_info", "name", 1_000, "amara"));
  }

  @Test
  @DisplayName("A qualifier may have colons, or be empty")
  @IfThrown(type = ArrayIndexOutOfBoundsException.class, say = FIRST_COLON_HINT)
  void acceptsEmptyQualifierAndColons() {
    assertBuildsPut(new CellFields("rk01", "visits", "09:30", 1_000, "library"));
    assertBuildsPut(new CellFields("rk01", "note", "", 1_000, "hello"));
  }

  @Test
  @DisplayName("Any cell has the given row, column and timestamp")
  void buildsPutsForGeneratedCells(RandomGenerator random) {
    for (Student student : Student.generate(random, 20)) {
      assertBuildsPut(
          new CellFields(student.id(), "info", "name", random.nextLong(1L << 41), student.name()));
    }
  }

  private static void assertBuildsPut(CellFields cell) {
    String column = cell.family() + ":" + cell.qualifier();

    Put put = OneCell.toPut(cell.row(), column, cell.timestamp(), cell.value());

    assertThatAnswer(put).is("a Put", Objects::nonNull);
    assertThatAnswer(
            put.getFamilyCellMap().values().stream()
                .flatMap(List::stream)
                .map(CellFields::of)
                .toList())
        .as("Asked for a cell in the column '%s'.", column)
        .suspecting(List::isEmpty, "A new Put has only a row key. Add a column to it.")
        .suspecting(
            actual -> actual.getFirst().family().contains(":"),
            "The family and the qualifier are two arguments. The colon belongs to neither.")
        .suspecting(
            actual -> actual.getFirst().timestamp() == HConstants.LATEST_TIMESTAMP,
            "This cell has no timestamp of its own, so the server would give it the time of the write.")
        .suspecting(
            actual ->
                cell.qualifier().contains(":") && !actual.getFirst().qualifier().contains(":"),
            FIRST_COLON_HINT)
        .isEqualTo(List.of(cell));
  }
}
