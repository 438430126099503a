package hbaselabs.testkit.internal.config;

import java.util.Optional;

/** Every {@code lab.*} system property. No other package names or reads one. */
public enum LabProperty {
  /** The seed of generated test data. */
  SEED("lab.seed"),
  /** The factor by which every timeout is multiplied, for a very slow machine. */
  TIMEOUT_FACTOR("lab.timeoutFactor"),
  /** The cluster's log file. */
  LOG("lab.log"),
  LOG_LEVEL("lab.log.level"),
  /** The directory with the {@code *-site.xml} files of an external cluster. */
  CLUSTER("lab.cluster"),
  /** The {@link ClusterProperties} of the mini-cluster. */
  CLUSTER_PROPERTIES("lab.clusterProperties"),
  /** The directory against which a relative {@link #CLUSTER} is resolved. */
  BASE("lab.base"),
  /** Whether jobs run on YARN. */
  YARN("lab.yarn"),
  /** Whether the cluster starts with the JVM, before a test asks for it. */
  WARM("lab.warm"),
  /** Whether to print the report by task. */
  REPORT("lab.report"),
  /** The directory of the CDS archive. */
  ARCHIVE("lab.archive"),
  /** The lab's id, such as {@code 05-paging}. */
  ID("lab.id"),
  /** The {@code src/main} directory of the code under test. */
  SOURCES("lab.sources"),
  /** The directory that source locations in messages are relative to. */
  ROOT("lab.root"),
  /** The directory in which a standalone cluster keeps its data between runs. */
  DATA("lab.data"),
  /** Whether a standalone cluster serves HBase's web UI. */
  WEB("lab.web"),
  /** For the CLI: the directory that holds the harness. */
  HOME("lab.home"),
  /** For the CLI: each module's build directory. */
  BUILD("lab.build"),
  /** For the CLI: the directory that holds the labs, where it is not {@link #HOME}. */
  COURSE("lab.course");

  private final String key;

  LabProperty(String key) {
    this.key = key;
  }

  public String getKey() {
    return key;
  }

  public Optional<String> read() {
    return Optional.ofNullable(System.getProperty(key));
  }

  /** Returns the JVM flag that sets this property. */
  public String toFlag(Object value) {
    return "-D" + key + "=" + value;
  }
}
