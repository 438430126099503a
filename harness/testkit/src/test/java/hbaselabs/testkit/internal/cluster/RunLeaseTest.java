package hbaselabs.testkit.internal.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hbaselabs.testkit.internal.process.ChildJvm;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FilterFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.security.AccessControlException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(180)
class RunLeaseTest {
  private static final Duration OVER_EXPIRY = RunLease.EXPIRY.plusHours(1);

  private final SharedCluster cluster = SharedCluster.get();
  private final FileSystem hdfs = cluster.getFileSystem();
  private final String ownPrefix = generatePrefix();
  private final String otherPrefix = generatePrefix();
  private final String otherSandbox = otherPrefix + "0123abcd";
  private Admin admin;
  private RunLease lease;

  /** Holds a lease until its standard input ends. */
  static final class OtherRun {
    private OtherRun() {}

    static void main(String[] arguments) throws IOException, InterruptedException {
      FileSystem hdfs = FileSystem.get(URI.create(arguments[0]), new Configuration(), arguments[1]);
      var _ = new RunLease(hdfs, arguments[2], _ -> {});
      IO.println("acquired");
      IO.readln();
    }
  }

  private static String generatePrefix() {
    return "lab_" + UUID.randomUUID().toString().substring(26) + "_";
  }

  @BeforeEach
  void createBothRuns() throws IOException {
    lease = new RunLease(hdfs, ownPrefix, cluster.getCleaner()::deleteByPrefix);
    admin = cluster.getConnection().getAdmin();
    admin.createNamespace(NamespaceDescriptor.create(otherSandbox).build());
    hdfs.mkdirs(SandboxCleaner.getDirectory(otherSandbox));
  }

  @AfterEach
  void deleteBothRuns() throws IOException {
    lease.release();
    cluster.getCleaner().deleteByPrefix(otherPrefix);
    admin.close();
  }

  @Test
  void keepsLocalRunUntilItIsKilled() throws Exception {
    List<String> command = ChildJvm.buildCommand("-cp", System.getProperty("java.class.path"));
    Collections.addAll(
        command,
        OtherRun.class.getName(),
        hdfs.getUri().toString(),
        hdfs.getFileStatus(RunLease.getLeaseFile(ownPrefix)).getOwner(),
        otherPrefix);
    Process otherRun = new ProcessBuilder(command).redirectErrorStream(true).start();
    try {
      assertThat(otherRun.inputReader(UTF_8).lines().anyMatch("acquired"::equals)).isTrue();
      // As if it were suspended.
      setLeaseAge(OVER_EXPIRY);
      assertOtherRunIsKept();
    } finally {
      otherRun.destroyForcibly().waitFor();
    }

    setLeaseAge(Duration.ZERO);
    assertOtherRunIsDeleted();
  }

  @Test
  void keepsRemoteRunUntilItsLeaseExpires() throws IOException {
    hdfs.create(RunLease.getLeaseFile(otherPrefix)).close();
    setLeaseAge(RunLease.EXPIRY.minusHours(1));
    assertOtherRunIsKept();

    setLeaseAge(OVER_EXPIRY);
    assertOtherRunIsDeleted();
  }

  @Test
  void keepsRunOfAnotherUser() throws IOException {
    hdfs.create(RunLease.getLeaseFile(otherPrefix)).close();
    hdfs.setOwner(RunLease.getLeaseFile(otherPrefix), "classmate", null);
    setLeaseAge(OVER_EXPIRY);

    assertOtherRunIsKept();
  }

  @Test
  void keepsRunWithoutLease() throws IOException {
    assertOtherRunIsKept();
  }

  @Test
  void renewsLeaseUnlessItWasDeleted() throws IOException {
    Path leaseFile = RunLease.getLeaseFile(ownPrefix);
    long acquiredTime = hdfs.getFileStatus(leaseFile).getModificationTime();
    hdfs.setTimes(leaseFile, 1, -1);
    lease.renew();
    assertThat(hdfs.getFileStatus(leaseFile).getModificationTime())
        .isGreaterThanOrEqualTo(acquiredTime);

    hdfs.delete(leaseFile, false);
    assertThatThrownBy(lease::renew).hasMessageContaining("suspended for 7 days");
  }

  @Test
  void leavesNothingAfterRelease() throws IOException {
    lease.release();
    lease.renew();

    assertThat(hdfs.exists(RunLease.getLeaseFile(ownPrefix))).isFalse();
    assertThat(RunLease.getLockFile(ownPrefix)).doesNotExist();
  }

  @Test
  void deletesOwnNamespaceWithoutRightToWriteToHdfs() throws IOException {
    var readOnlyHdfs =
        new FilterFileSystem(hdfs) {
          @Override
          public FSDataOutputStream create(Path path) throws AccessControlException {
            throw new AccessControlException("Permission denied: " + path);
          }
        };
    var missingLease =
        new RunLease(readOnlyHdfs, otherPrefix, cluster.getCleaner()::deleteByPrefix);
    missingLease.renew();
    missingLease.release();

    assertThat(admin.listNamespaces()).doesNotContain(otherSandbox);
    assertThat(RunLease.getLockFile(otherPrefix)).doesNotExist();
  }

  private void setLeaseAge(Duration age) throws IOException {
    long now = hdfs.getFileStatus(RunLease.getLeaseFile(ownPrefix)).getModificationTime();
    hdfs.setTimes(RunLease.getLeaseFile(otherPrefix), now - age.toMillis(), -1);
  }

  private void assertOtherRunIsKept() throws IOException {
    lease.deleteDeadRuns();

    assertThat(admin.listNamespaces()).contains(otherSandbox);
    assertThat(hdfs.exists(SandboxCleaner.getDirectory(otherSandbox))).isTrue();
  }

  private void assertOtherRunIsDeleted() throws IOException {
    lease.deleteDeadRuns();

    assertThat(admin.listNamespaces()).doesNotContain(otherSandbox);
    assertThat(hdfs.globStatus(SandboxCleaner.getDirectory(otherPrefix + "*"))).isEmpty();
    assertThat(RunLease.getLockFile(otherPrefix)).doesNotExist();
    assertThat(hdfs.exists(RunLease.getLeaseFile(ownPrefix))).isTrue();
  }
}
