package hbaselabs.architecture.testsupport;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.servers.Await;
import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hdfs.DistributedFileSystem;

/** The files of a region server's write-ahead log. */
public final class WalFiles {
  private WalFiles() {}

  /** Returns the number of bytes that the server has written to its WAL. */
  public static long countBytes(Sandbox hbase, ServerName server) throws IOException {
    long byteCount = 0;
    for (FileStatus file : listFiles(hbase, server)) {
      // The NameNode does not know the length of a file that is open for writing.
      try (FSDataInputStream in = hbase.fileSystem().open(file.getPath())) {
        byteCount += in.available();
      }
    }
    return byteCount;
  }

  /** Returns when the server writes to a new file, and has closed the earlier ones. */
  public static void roll(Sandbox hbase, ServerName server) throws IOException {
    FileStatus[] earlierFiles = listFiles(hbase, server);
    hbase.admin().rollWALWriter(server);
    var hdfs = (DistributedFileSystem) hbase.fileSystem();
    for (FileStatus file : earlierFiles) {
      Await.cluster("the WAL has rolled", () -> hdfs.isFileClosed(file.getPath()));
    }
  }

  private static FileStatus[] listFiles(Sandbox hbase, ServerName server) throws IOException {
    String rootDirectory = hbase.configuration().get(HConstants.HBASE_DIR);
    return hbase.fileSystem().listStatus(new Path(rootDirectory, "WALs/" + server));
  }
}
