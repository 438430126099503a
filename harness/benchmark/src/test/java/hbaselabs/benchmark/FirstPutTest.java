package hbaselabs.benchmark;

import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.testkit.MiniHBase;
import hbaselabs.testkit.Sandbox;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The baseline's first table and put. The benchmark runs it in a lab, to get a lab's JVM. */
@MiniHBase
class FirstPutTest {
  @Test
  void recordsUptimeAtFirstPut(Sandbox hbase) throws IOException {
    var rows = IntStream.range(0, 1_000).mapToObj(number -> put("r" + number, "f:f", "f")).toList();

    var table = hbase.table(rows).regions(4).create();

    long uptime = ManagementFactory.getRuntimeMXBean().getUptime();
    Files.writeString(Path.of("target/first-put-millis"), String.valueOf(uptime));
    assertThat(table.rows().keys()).hasSize(1_000);
  }
}
