package hbaselabs.testkit.internal.mapreduce;

import hbaselabs.testkit.internal.cluster.JobLocalFileSystem;
import hbaselabs.testkit.internal.metering.MeteredRpcClient;
import hbaselabs.testkit.internal.support.ChildFirstClassLoader;
import hbaselabs.testkit.internal.support.LogListener;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.ipc.NettyRpcClient;
import org.apache.hadoop.hbase.ipc.RpcClientFactory;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.log4j.Logger;
import org.jspecify.annotations.Nullable;

/** The site files and the local job runner of a JVM that runs a learner's own program. */
public final class ProgramEnvironment {
  private static final List<String> SITE_FILES =
      List.of(
          "core-site.xml", "hdfs-site.xml", "mapred-site.xml", "yarn-site.xml", "hbase-site.xml");

  private static volatile @Nullable URL programJar;

  private ProgramEnvironment() {}

  /**
   * Makes every new Configuration find the cluster, with a metered RPC client.
   *
   * @param siteDirectory an empty directory on the class path
   * @param jobFailureListener receives the exception of each local job that fails
   */
  public static void install(
      Configuration cluster, Path siteDirectory, Path jar, Consumer<Throwable> jobFailureListener)
      throws IOException {
    Configuration site = HadoopHome.removeDefaults(cluster);
    site.set(RpcClientFactory.CUSTOM_RPC_CLIENT_IMPL_CONF_KEY, MeteredRpcClient.class.getName());
    if (isLocal(cluster)) {
      JobLocalFileSystem.installIn(site);
    }
    // Each file has every property, since it overrides only the defaults that precede it.
    for (String name : SITE_FILES) {
      HadoopHome.writeConfiguration(site, siteDirectory.resolve(name));
    }
    // HDFS names these files of a module that is absent, and FsShell fails on a missing resource.
    for (String name : List.of("hdfs-rbf-default.xml", "hdfs-rbf-site.xml")) {
      HadoopHome.writeConfiguration(new Configuration(false), siteDirectory.resolve(name));
    }
    Configuration.addDefaultResource("hbase-site.xml");
    var _ =
        LogListener.attach(
            List.of(Logger.getLogger(LocalJobRunner.class)),
            (_, error) -> jobFailureListener.accept(error));
    programJar = jar.toUri().toURL();
    RecordingProtocolProvider.moveToFront();
  }

  /** Returns the client for a program's local job, or null to leave the job to Hadoop. */
  static @Nullable ClientProtocol createClient(Configuration job) throws IOException {
    URL jar = programJar;
    if (jar == null) {
      return null;
    }
    if (!isLocal(job)) {
      // YARN's containers do not have the testkit's classes.
      job.set(RpcClientFactory.CUSTOM_RPC_CLIENT_IMPL_CONF_KEY, NettyRpcClient.class.getName());
      return null;
    }
    // The tasks share this JVM's class path. Hadoop would still copy each of HBase's jars twice.
    job.unset("tmpjars");
    return new IsolatedJobRunner(
        job, driverLoader -> new ChildFirstClassLoader(List.of(jar), driverLoader));
  }

  private static boolean isLocal(Configuration configuration) {
    return configuration
        .get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME)
        .equals(MRConfig.LOCAL_FRAMEWORK_NAME);
  }
}
