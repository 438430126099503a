package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.process.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.hdfs.DFSClient;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.hdfs.protocol.OpenFileEntry;
import org.apache.hadoop.hdfs.protocol.OpenFilesIterator.OpenFilesType;

/**
 * Closes the HDFS files that the previous run left open. HBase does so only for its WALs, and
 * cannot read any other such file, such as a table descriptor, until its lease expires.
 */
final class LeaseRecovery {
  private static final Duration TIMEOUT = Duration.ofSeconds(60);

  private LeaseRecovery() {}

  static void closeOpenFiles(MiniDFSCluster hdfs, Configuration configuration) throws IOException {
    try (var client = new DFSClient(hdfs.getURI(), configuration)) {
      for (String path : listOpenFiles(client)) {
        client.getNamenode().recoverLease(path, client.getClientName());
      }
      Deadline deadline = Deadline.after(TIMEOUT);
      while (!listOpenFiles(client).isEmpty()) {
        if (deadline.isExpired()) {
          throw new IOException(
              "Timed out after %d s waiting for lease recovery of %s"
                  .formatted(TIMEOUT.toSeconds(), listOpenFiles(client)));
        }
        // The DataNode gets its recovery commands in the response to a heartbeat. This blocks.
        hdfs.triggerHeartbeats();
      }
    }
  }

  private static List<String> listOpenFiles(DFSClient client) throws IOException {
    List<String> paths = new ArrayList<>();
    RemoteIterator<OpenFileEntry> files =
        client.listOpenFiles(EnumSet.of(OpenFilesType.ALL_OPEN_FILES), "/");
    while (files.hasNext()) {
      paths.add(files.next().getFilePath());
    }
    return paths;
  }
}
