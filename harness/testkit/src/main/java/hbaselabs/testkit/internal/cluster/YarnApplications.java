package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.diagnostics.InfrastructureException;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TypeConverter;
import org.apache.hadoop.mapreduce.v2.jobhistory.JHAdminConfig;
import org.apache.hadoop.mapreduce.v2.util.MRApps;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.YarnApplicationState;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.HAUtil;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.slf4j.LoggerFactory;

/** A run's jobs on an external YARN, where they would outlive the run and recreate its files. */
public final class YarnApplications {
  private static final long CONNECT_TIMEOUT_MILLIS = 10_000;
  private static final long RETRY_INTERVAL_MILLIS = 1_000;

  private YarnApplications() {}

  /** Throws unless YARN's servers are up. Hadoop's client would retry for many minutes. */
  public static void checkServersListening(Configuration cluster) {
    var configuration = new YarnConfiguration(new JobConf(cluster));
    if (!HAUtil.isHAEnabled(configuration)) {
      checkListening(configuration, YarnConfiguration.RM_ADDRESS, "start-yarn.sh");
    }
    // Only the history server has the counters of a finished job.
    checkListening(
        configuration, JHAdminConfig.MR_HISTORY_ADDRESS, "mapred --daemon start historyserver");
  }

  private static void checkListening(Configuration configuration, String key, String command) {
    String address = configuration.get(key);
    if (!ExternalCluster.isListening(address)) {
      throw new InfrastructureException(
          "Jobs cannot run on YARN: nothing answers at %s (%s). Run '%s' on the cluster, or remove mapred-site.xml from the directory of site files to use the local runner."
              .formatted(address, key, command));
    }
  }

  /** Marks a job as one of this run. Call it before the job is submitted. */
  public static void register(Configuration job, FileSystem fileSystem) throws IOException {
    fileSystem.mkdirs(getMarker(SandboxCleaner.RUN_PREFIX));
    job.set(
        MRJobConfig.JOB_TAGS, SandboxCleaner.RUN_PREFIX + "," + job.get(MRJobConfig.JOB_TAGS, ""));
  }

  /** It exists if the run has submitted a job. Other runs do not need YARN to be up. */
  private static Path getMarker(String runPrefix) {
    return SandboxCleaner.getDirectory(runPrefix + "jobs");
  }

  /** Kills the run's jobs, and deletes their staging directories. Logs a failure. */
  static void killAll(Configuration cluster, FileSystem fileSystem, String runPrefix) {
    try {
      if (fileSystem.exists(getMarker(runPrefix))) {
        killTagged(cluster, fileSystem, runPrefix);
      }
    } catch (IOException | YarnException e) {
      LoggerFactory.getLogger(YarnApplications.class)
          .warn("Could not kill the jobs with the tag {}", runPrefix, e);
    }
  }

  private static void killTagged(Configuration cluster, FileSystem fileSystem, String tag)
      throws IOException, YarnException {
    var configuration = new Configuration(cluster);
    // By default, a client waits 15 minutes for a resource manager that is down.
    configuration.setLong(
        YarnConfiguration.RESOURCEMANAGER_CONNECT_MAX_WAIT_MS, CONNECT_TIMEOUT_MILLIS);
    configuration.setLong(
        YarnConfiguration.RESOURCEMANAGER_CONNECT_RETRY_INTERVAL_MS, RETRY_INTERVAL_MILLIS);
    try (YarnClient yarn = YarnClient.createYarnClient()) {
      yarn.init(configuration);
      yarn.start();
      for (ApplicationReport application :
          yarn.getApplications(null, EnumSet.allOf(YarnApplicationState.class), Set.of(tag))) {
        // This has no effect on an application that has finished.
        yarn.killApplication(application.getApplicationId());
        fileSystem.delete(
            new Path(
                MRApps.getStagingAreaDir(configuration, application.getUser()),
                TypeConverter.fromYarn(application.getApplicationId()).toString()),
            true);
      }
    }
  }
}
