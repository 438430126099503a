package rows;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

@Task(number = 1, title = "Is the row there?", points = 10)
class RowCheckTest {
  @Test
  void findsOnlyExistingRow(Sandbox hbase) throws IOException {
    var name = hbase.table(List.of(put("a", "f:q", "1"))).readOnly().name();
    assertThatAnswer(RowCheck.hasRow(hbase.connection(), name, key("a"))).isEqualTo(true);
    assertThatAnswer(RowCheck.hasRow(hbase.connection(), name, key("b"))).isEqualTo(false);
  }
}
