package hbaselabs.testkit.internal.metering;

import org.apache.hadoop.fs.FileSystem;

/** The bytes that one thread has read from HDFS and written to it, by Hadoop's own statistics. */
public record HdfsTraffic(long bytesRead, long bytesWritten) {
  @SuppressWarnings("deprecation") // The replacement has only the sum over all threads.
  public static HdfsTraffic ofCurrentThread() {
    long bytesRead = 0;
    long bytesWritten = 0;
    for (FileSystem.Statistics statistics : FileSystem.getAllStatistics()) {
      if (statistics.getScheme().equals("hdfs")) {
        bytesRead += statistics.getThreadStatistics().getBytesRead();
        bytesWritten += statistics.getThreadStatistics().getBytesWritten();
      }
    }
    return new HdfsTraffic(bytesRead, bytesWritten);
  }

  /** Returns the current thread's traffic since this value was taken. */
  public HdfsTraffic measureIncrease() {
    HdfsTraffic current = ofCurrentThread();
    return new HdfsTraffic(current.bytesRead - bytesRead, current.bytesWritten - bytesWritten);
  }
}
