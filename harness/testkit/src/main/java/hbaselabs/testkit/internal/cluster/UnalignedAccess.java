package hbaselabs.testkit.internal.cluster;

import org.apache.hadoop.hbase.unsafe.HBasePlatformDependent;

/**
 * HBase asks {@code java.nio.Bits} whether the processor allows unaligned memory access, and
 * assumes that it does not unless that package is open. Its FuzzyRowFilter then ignores the
 * wildcards. An IDE's JVM has no flag that opens the package.
 */
final class UnalignedAccess {
  private static final String ARCHITECTURE_KEY = "os.arch";

  /** HBase knows without asking that this one allows it. */
  private static final String KNOWN_ARCHITECTURE = "aarch64";

  private UnalignedAccess() {}

  /** Has an effect only before the first use of HBase's classes. */
  static synchronized void enableOnX86() {
    String architecture = System.getProperty(ARCHITECTURE_KEY);
    if (architecture.matches("amd64|x86_64")
        && !Object.class.getModule().isOpen("java.nio", UnalignedAccess.class.getModule())) {
      System.setProperty(ARCHITECTURE_KEY, KNOWN_ARCHITECTURE);
      try {
        var _ = HBasePlatformDependent.unaligned();
      } finally {
        System.setProperty(ARCHITECTURE_KEY, architecture);
      }
    }
  }
}
