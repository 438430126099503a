package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.process.ExecutableDirectory;
import hbaselabs.testkit.internal.process.ScratchDirectory;
import hbaselabs.testkit.internal.process.SystemRequirements;
import hbaselabs.testkit.internal.windows.HadoopPatcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;

/** The JVM-wide changes that Hadoop needs. */
public final class JvmSetup {
  /** Where Snappy and JRuby extract their native libraries. */
  private static final List<String> NATIVE_LIBRARY_DIRECTORY_KEYS =
      List.of("org.xerial.snappy.tempdir", "jffi.extract.dir");

  private JvmSetup() {}

  /** Call this before any class of Hadoop or HBase is initialized. Later calls do nothing. */
  public static void adaptToPlatform() {
    HadoopPatcher.applyOnWindows();
    UnalignedAccess.enableOnX86();
  }

  /** Call this before any other use of Hadoop. */
  public static void prepareForHadoop() throws IOException {
    adaptToPlatform();
    // An IDE passes -ea. No cluster does, and HBase's assertions fail on some valid requests.
    JvmSetup.class.getClassLoader().setPackageAssertionStatus("org.apache.hadoop", false);
    // HDFS writes numbers into file names in the default locale's digits, and cannot parse them.
    Locale.setDefault(Locale.ROOT);
    ClusterLog.open();
    SystemRequirements.checkAll();
    Path scratch = ScratchDirectory.get();
    // Hadoop appends this to "file://", so on Windows it must be /C:/… and not C:\….
    System.setProperty("hadoop.tmp.dir", scratch.resolve("hadoop").toUri().getPath());
    System.setProperty("java.io.tmpdir", scratch.toString());
    for (String key : NATIVE_LIBRARY_DIRECTORY_KEYS) {
      System.getProperties().putIfAbsent(key, ExecutableDirectory.get().toString());
    }
    // Where HBase packs a job's classes into a jar. The default is in the working directory.
    System.setProperty("test.build.dir", scratch.resolve("jars").toString());
    // ZooKeeper's files are deleted at exit.
    System.setProperty("zookeeper.forceSync", "no");
    Configuration.addDefaultResource("hbaselabs/client-defaults.xml");
  }

  /** Replaces the operating system's user, whose name may be missing or invalid in Hadoop. */
  public static void setLoginUser() {
    UserGroupInformation.setLoginUser(UserGroupInformation.createRemoteUser("student"));
  }
}
