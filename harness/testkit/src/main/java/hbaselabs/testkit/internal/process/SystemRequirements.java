package hbaselabs.testkit.internal.process;

import com.sun.management.UnixOperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;

/** Checks for the conditions under which Hadoop fails late and with a misleading error. */
public final class SystemRequirements {
  private static final int MIN_OPEN_FILES = 512;
  private static final long MIN_FREE_MEGABYTES = 200;

  /** The NameNode rejects all writes below 100 MB. */
  private static final long FULL_DISK_MEGABYTES = 110;

  private SystemRequirements() {}

  /** Throws, with the cause and its fix, if a cluster cannot start on this machine. */
  public static void checkAll() throws IOException {
    checkOperatingSystem();
    checkDiskSpace(MIN_FREE_MEGABYTES);
  }

  /** Throws if a running cluster has too little disk space to work. */
  public static void checkDiskNotFull() throws IOException {
    checkDiskSpace(FULL_DISK_MEGABYTES);
  }

  /** Compiling against a lab's jars needs these too. */
  public static void checkOperatingSystem() throws IOException {
    if (ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean system
        && system.getMaxFileDescriptorCount() < MIN_OPEN_FILES) {
      throw new IOException(
          "it needs %d open files, and the limit is %d. Raise it: ulimit -n 1024"
              .formatted(MIN_OPEN_FILES, system.getMaxFileDescriptorCount()));
    }
  }

  private static void checkDiskSpace(long minMegabytes) throws IOException {
    Path directory = ScratchDirectory.get();
    long freeMegabytes = Files.getFileStore(directory).getUsableSpace() >> 20;
    if (freeMegabytes < minMegabytes) {
      throw new IOException(
          "it needs %d MB of disk in %s, and %d MB are free. Make room on that disk."
              .formatted(MIN_FREE_MEGABYTES, directory.getParent(), freeMegabytes));
    }
  }
}
