package hbaselabs.architecture;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;

/** Reads writes back from a region server's write-ahead log, without a call to HBase. */
public final class WalReader {
  private final FileSystem fileSystem;
  private final Path rootDirectory;

  /**
   * Reads through a FileSystem that the caller closes.
   *
   * @param rootDirectory the cluster's {@code hbase.rootdir}
   */
  public WalReader(FileSystem fileSystem, Path rootDirectory) {
    this.fileSystem = fileSystem;
    this.rootDirectory = rootDirectory;
  }

  /**
   * Returns the cells that clients wrote to {@code table}, delete markers included, in the order in
   * which {@code server} logged them. Reads all files in that live server's WAL directory.
   */
  public List<Cell> readCells(ServerName server, TableName table) throws IOException {
    throw new NotDoneYet("20.5");
  }
}
