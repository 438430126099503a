package hbaselabs.architecture;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.wal.WAL;
import org.apache.hadoop.hbase.wal.WALFactory;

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
    // BEGIN 20.5
    FileStatus[] files =
        fileSystem.listStatus(new Path(rootDirectory, "WALs/" + server.getServerName()));
    // By path, which ends with the time at which the file was created.
    Arrays.sort(files);
    List<Cell> cells = new ArrayList<>();
    for (FileStatus file : files) {
      try (WAL.Reader reader =
          WALFactory.createReader(fileSystem, file.getPath(), fileSystem.getConf())) {
        for (WAL.Entry entry = reader.next(); entry != null; entry = reader.next()) {
          if (entry.getKey().getTableName().equals(table) && !entry.getEdit().isMetaEdit()) {
            cells.addAll(entry.getEdit().getCells());
          }
        }
      }
    }
    return cells;
    // END 20.5
  }
}
