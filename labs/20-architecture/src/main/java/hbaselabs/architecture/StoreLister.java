package hbaselabs.architecture;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.RegionInfo;

/** Maps a table's directories on HDFS to its regions and stores, without a call to HBase. */
public final class StoreLister {
  /** One column family in one region, and the number of its HFiles. */
  public record Store(RegionInfo region, String family, int fileCount) {}

  private final FileSystem fileSystem;
  private final Path rootDirectory;

  /**
   * Reads through a FileSystem that the caller closes.
   *
   * @param rootDirectory the cluster's {@code hbase.rootdir}
   */
  public StoreLister(FileSystem fileSystem, Path rootDirectory) {
    this.fileSystem = fileSystem;
    this.rootDirectory = rootDirectory;
  }

  /**
   * Returns every store of the table, also one with no file, sorted by the region's start key and
   * then by family. No region of the table has been split or merged.
   *
   * @throws IOException if the table has no directory
   */
  public List<Store> listStores(TableName table) throws IOException {
    throw new NotDoneYet("20.4");
  }
}
