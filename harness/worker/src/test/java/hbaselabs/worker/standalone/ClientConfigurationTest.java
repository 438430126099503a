package hbaselabs.worker.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hbase.ClusterMetrics;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ClientConfigurationTest {
  /** A user's program lacks the testkit's resolver, and may resolve localhost to ::1. */
  @Test
  void givesClientsOnlyIpv4Addresses(@TempDir Path directory) throws Exception {
    try (var cluster = new StandaloneCluster(directory, List.of());
        Connection connection = cluster.connect();
        Admin admin = connection.getAdmin();
        FileSystem hdfs = cluster.openFileSystem()) {
      ClusterMetrics metrics = admin.getClusterMetrics();

      assertThat(hdfs.getUri()).hasHost("127.0.0.1");
      assertThat(metrics.getMasterName().getHostname()).isEqualTo("127.0.0.1");
      assertThat(metrics.getLiveServerMetrics().keySet())
          .extracting(ServerName::getHostname)
          .containsExactly("127.0.0.1");
    }
  }
}
