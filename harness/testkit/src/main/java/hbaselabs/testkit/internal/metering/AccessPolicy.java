package hbaselabs.testkit.internal.metering;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.zookeeper.ZKConfig;

/**
 * Confines the code under test to its sandbox, so that it changes neither another test's result nor
 * other people's data on a shared cluster. It guards against accidents, and is not access control.
 */
public final class AccessPolicy {
  private final String sandboxName;
  private final String quorum;
  private final Set<String> hdfsAuthorities;
  private final AdministrationAllowlist administration;
  private final HBaseAllowlist hbase;
  private final HdfsAllowlist hdfs;

  /**
   * Allows the cluster in {@code configuration}.
   *
   * @param sandboxName the prefix of the writable namespaces
   * @param directory the writable HDFS directory
   * @param runPrefix the prefix of the namespaces of read-only fixtures
   * @param admin an unmetered client, with which to look up snapshots and regions
   */
  public AccessPolicy(
      Configuration configuration,
      String sandboxName,
      Path directory,
      String runPrefix,
      Admin admin)
      throws IOException {
    this.sandboxName = sandboxName;
    quorum = ZKConfig.getZKQuorumServersString(configuration);
    hdfsAuthorities =
        Stream.of(
                FileSystem.getDefaultUri(configuration),
                new Path(configuration.get(HConstants.HBASE_DIR)).toUri())
            .map(AccessPolicy::normalizeAuthority)
            .collect(Collectors.toSet());
    administration = new AdministrationAllowlist(sandboxName);
    hbase = new HBaseAllowlist(sandboxName, runPrefix, admin, administration);
    hdfs = new HdfsAllowlist(configuration, directory);
  }

  public String getSandboxName() {
    return sandboxName;
  }

  public HBaseAllowlist getHBaseAllowlist() {
    return hbase;
  }

  public AdministrationAllowlist getAdministrationAllowlist() {
    return administration;
  }

  public HdfsAllowlist getHdfsAllowlist() {
    return hdfs;
  }

  void checkZooKeeperAddress(Configuration configuration) {
    // A client prefers hbase.client.zookeeper.quorum, where that is set.
    String requested =
        Objects.requireNonNullElse(
            ZKConfig.getClientZKQuorumServersString(configuration),
            ZKConfig.getZKQuorumServersString(configuration));
    if (!splitAddresses(quorum).containsAll(splitAddresses(requested))) {
      throw TestContext.reportFailure(
          "This Configuration points at ZooKeeper on %s, but the test's cluster is at %s."
              .formatted(requested, quorum),
          requested.matches("(localhost|127\\.0\\.0\\.1):2181")
              ? "Cause: A fresh Configuration knows only the default address. Use the Configuration, or the address, that your code was given."
              : "Check: Does the code use the Configuration, or the whole address, that it was given?");
    }
  }

  void checkHdfsAddress(URI uri) throws IOException {
    if (!hdfsAuthorities.contains(normalizeAuthority(uri))) {
      throw new IOException(
          TestContext.reportFailure(
              "Connection to hdfs://%s rejected: it is not the test's cluster."
                  .formatted(uri.getAuthority()),
              "Use the Configuration and the Paths that your code was given, which have the NameNode's address."));
    }
  }

  private static List<String> splitAddresses(String addresses) {
    return List.of(addresses.replace("localhost", "127.0.0.1").strip().split("\\s*,\\s*"));
  }

  private static String normalizeAuthority(URI uri) {
    return String.valueOf(uri.getAuthority())
        .replace("localhost", "127.0.0.1")
        .replaceFirst(":8020$", "");
  }
}
