package hbaselabs.sharedcluster;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** Checks a replica against its source. The caller closes both Connections. */
public final class ReplicaVerifier {
  private final Connection source;
  private final Connection target;

  public ReplicaVerifier(Connection source, Connection target) {
    this.source = source;
    this.target = target;
  }

  /**
   * Compares {@code family} of {@code table} on both clusters, repeatedly, until they are equal or
   * {@code timeout} has passed. It compares at least once, and writes nothing. No client writes to
   * the table meanwhile, but the target may still be catching up.
   *
   * @return the keys of the rows that differed in the last comparison, in HBase's order. A row
   *     differs if only one cluster has it, or if its columns or their newest values differ
   */
  public List<byte[]> findDifferingRows(TableName table, byte[] family, Duration timeout)
      throws IOException, InterruptedException {
    throw new NotDoneYet("22.7");
  }
}
