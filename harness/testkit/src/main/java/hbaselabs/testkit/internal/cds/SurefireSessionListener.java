package hbaselabs.testkit.internal.cds;

import com.sun.management.HotSpotDiagnosticMXBean;
import hbaselabs.testkit.internal.cluster.JvmSetup;
import hbaselabs.testkit.internal.cluster.SharedCluster;
import hbaselabs.testkit.internal.config.TestkitOptions;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;
import org.slf4j.LoggerFactory;

/** Prepares Hadoop for the platform, and shortens a lab's run where the POM sets its properties. */
public final class SurefireSessionListener implements LauncherSessionListener {
  /** Called by JUnit's service loader. */
  public SurefireSessionListener() {}

  /** Starts the cluster while JUnit discovers the tests. */
  @Override
  public void launcherSessionOpened(LauncherSession session) {
    // In every launch, since discovering a test can load the classes to be patched.
    JvmSetup.adaptToPlatform();
    if (TestkitOptions.get().startEagerly()) {
      SharedCluster.startInBackground();
    }
  }

  /** Has the next run update the CDS archive, if this one was a typical run on a mini-cluster. */
  @Override
  public void launcherSessionClosed(LauncherSession session) {
    TestkitOptions options = TestkitOptions.get();
    if (options.archiveDirectory().isEmpty()
        || !SharedCluster.isStarted()
        || options.usesExternalCluster()
        || options.useYarn()) {
      return;
    }
    var archive = new CdsArchive(options.archiveDirectory().get());
    String classList =
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
            .getVMOption("DumpLoadedClassList")
            .getValue();
    try {
      if (classList.isEmpty()) {
        archive.discardIfStale();
      } else {
        archive.scheduleDump(Path.of(classList));
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(SurefireSessionListener.class)
          .warn("Could not update the CDS archive", e);
    }
  }
}
