package hbaselabs.testkit.internal.cds;

import static hbaselabs.testkit.LabAssertions.assertThatRows;
import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.testkit.Rows;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.internal.cluster.SharedCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.FilterList;
import org.apache.hadoop.hbase.filter.PageFilter;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Does what a lab's run does, so that the JVM can list the classes for the archive. */
@Task(number = 1, title = "CDS training run", points = 0, timeoutSeconds = 120)
final class CdsTrainingRun {
  static void main() throws IOException {
    SharedCluster.startInBackground();
    Path source =
        Files.writeString(
            Path.of("Answer.java"),
            """
            import java.util.*;
            import org.apache.hadoop.hbase.client.*;

            record Answer(Table table) {
              enum Kind { ALL }

              @Deprecated
              <T> List<String> readKeys(Kind kind, T prefix) throws java.io.IOException {
                try (var scanner = table.getScanner(new Scan().setLimit(1 + 1))) {
                  List<Result> rows = new ArrayList<>();
                  for (Result row : scanner) rows.add(row);
                  return switch (kind) {
                    case ALL -> rows.stream().map(Result::getRow).map(key -> "" + prefix + key).toList();
                  };
                }
              }
            }
            """);
    ToolProvider.getSystemJavaCompiler()
        .run(null, null, null, "-proc:none", "-g", source.toString());
    var summary = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(CdsTrainingRun.class))
                .build(),
            summary);
    System.exit(summary.getSummary().getTestsSucceededCount() == 1 ? 0 : 1);
  }

  @Test
  void writesReadsAndDropsTable(Sandbox hbase) throws IOException {
    var table =
        hbase.table(List.of(put("a", "f:q", "1"), put("b", "f:q", "2"))).regions(2).create();
    Table rows = table.table();
    rows.put(put("c", "f:q", "3"));
    rows.delete(new Delete(key("c")));
    try (ResultScanner scanner =
        rows.getScanner(new Scan().setFilter(new FilterList(new PageFilter(9))))) {
      assertThatRows(Rows.of(scanner)).areExactly(table.rows());
    }
    assertThat(rows.exists(new Get(key("a")))).isTrue();
    assertThat(hbase.cost()).leftNothingOpen();
    hbase.admin().disableTable(table.name());
    hbase.admin().deleteTable(table.name());
  }
}
