package hbaselabs.architecture;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.util.Bytes;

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
    // BEGIN 20.4
    var tableDirectory =
        new Path(
            rootDirectory,
            "data/" + table.getNamespaceAsString() + "/" + table.getQualifierAsString());
    List<Store> stores = new ArrayList<>();
    for (Path regionDirectory : listDataDirectories(tableDirectory)) {
      RegionInfo region = readRegionInfo(regionDirectory);
      for (Path storeDirectory : listDataDirectories(regionDirectory)) {
        int fileCount = fileSystem.listStatus(storeDirectory).length;
        stores.add(new Store(region, storeDirectory.getName(), fileCount));
      }
    }
    stores.sort(
        Comparator.comparing((Store store) -> store.region().getStartKey(), Bytes.BYTES_COMPARATOR)
            .thenComparing(Store::family));
    return stores;
    // END 20.4
  }

  // BEGIN 20.4 helper
  /** Leaves out HBase's own directories, whose names no region or family can have. */
  private List<Path> listDataDirectories(Path parent) throws IOException {
    return Stream.of(fileSystem.listStatus(parent))
        .filter(FileStatus::isDirectory)
        .map(FileStatus::getPath)
        .filter(path -> !path.getName().startsWith("."))
        .filter(path -> !path.getName().equals(HConstants.RECOVERED_EDITS_DIR))
        .toList();
  }

  private RegionInfo readRegionInfo(Path regionDirectory) throws IOException {
    try (FSDataInputStream in = fileSystem.open(new Path(regionDirectory, ".regioninfo"))) {
      return RegionInfo.parseFrom(in);
    }
  }
  // END 20.4
}
