package hbaselabs.testkit.servers;

import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import hbaselabs.testkit.MiniHBase;
import hbaselabs.testkit.Sandbox;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hbase.client.BufferedMutator;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Table;
import org.junit.jupiter.api.Test;

@MiniHBase
class ConcurrentWriterTest {
  @Test
  void runsOneQueuedWriteBeforeEachWriteAndNoneBeforeReads(Sandbox hbase) throws IOException {
    var table = hbase.emptyTable("f").create();
    var writer =
        new ConcurrentWriter(
            List.of(() -> table.put(put("a", "f:q", "1")), () -> table.put(put("b", "f:q", "1"))));
    Table wrapped = writer.wrapTable(table.table());

    assertThat(wrapped.exists(new Get(key("a")))).isFalse();
    assertThat(writer.getCompletedWriteCount()).isZero();

    wrapped.put(put("x", "f:q", "1"));
    assertThat(table.rows().keyTexts()).containsExactly("a", "x");

    wrapped.put(put("y", "f:q", "1"));
    wrapped.put(put("z", "f:q", "1"));
    assertThat(table.rows().keyTexts()).containsExactly("a", "b", "x", "y", "z");
    assertThat(writer.getCompletedWriteCount()).isEqualTo(2);
    assertThat(writer.hasIntercepted("exist")).isTrue();
    assertThat(writer.hasIntercepted("delete")).isFalse();
  }

  @Test
  void interceptsTablesAndMutatorsOfWrappedConnection(Sandbox hbase) throws IOException {
    var table = hbase.emptyTable("f").create();
    ConcurrentWriter.Action write = () -> table.put(put("concurrent", "f:q", "1"));
    var writer = new ConcurrentWriter(Collections.nCopies(5, write));
    Connection connection = writer.wrapConnection(hbase.connection());

    try (Table opened = connection.getTable(table.name());
        Table built = connection.getTableBuilder(table.name(), null).build();
        BufferedMutator mutator = connection.getBufferedMutator(table.name())) {
      opened.put(put("a", "f:q", "1"));
      built.put(put("b", "f:q", "1"));
      mutator.mutate(put("c", "f:q", "1"));
    }

    assertThat(writer.getCompletedWriteCount()).isEqualTo(3);
    assertThat(table.rows().keyTexts()).containsExactly("a", "b", "c", "concurrent");
  }

  @Test
  void runsCallbacksAroundEachWriteEvenIfItFails(Sandbox hbase) throws IOException {
    var table = hbase.emptyTable("f").create();
    List<String> events = new ArrayList<>();
    Table wrapped =
        new ConcurrentWriter(List.of(() -> events.add("concurrent write")))
            .runBeforeEachWrite(() -> events.add("before"))
            .runAfterEachWrite(() -> events.add("after " + table.rows().keyTexts()))
            .wrapTable(table.table());

    wrapped.put(put("a", "f:q", "1"));
    assertThatIOException().isThrownBy(() -> wrapped.put(put("b", "unknown:q", "1")));

    assertThat(events)
        .containsExactly("before", "concurrent write", "after [a]", "before", "after [a]");
  }
}
