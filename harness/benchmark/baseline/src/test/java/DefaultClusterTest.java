import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.HBaseTestingUtility;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.Test;

/** Reads five pages, each from a new table of four regions and 1,000 rows. */
class DefaultClusterTest {
  @Test
  void readsFivePages() throws Exception {
    byte[] family = Bytes.toBytes("f");
    List<Put> rows =
        IntStream.range(0, 1_000)
            .mapToObj(number -> new Put(Bytes.toBytes(number)).addColumn(family, family, family))
            .toList();
    byte[][] splits = {Bytes.toBytes(250), Bytes.toBytes(500), Bytes.toBytes(750)};
    var cluster = new HBaseTestingUtility();
    cluster.startMiniCluster();
    for (int size = 1; size <= 5; size++) {
      TableName name = TableName.valueOf("page" + size);
      try (var table = cluster.createTable(name, new byte[][] {family}, splits)) {
        table.put(rows);
        if (size == 1) {
          long uptime = ManagementFactory.getRuntimeMXBean().getUptime();
          Files.writeString(Path.of("target/first-put-millis"), String.valueOf(uptime));
        }
        try (var scanner = table.getScanner(new Scan().setLimit(size))) {
          assertEquals(size, scanner.next(1_000).length);
        }
      }
      cluster.deleteTable(name);
    }
    cluster.shutdownMiniCluster();
  }
}
