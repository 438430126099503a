package hbaselabs.storage;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.regionserver.BloomType;

/** Reads HFiles directly from HDFS. Their row keys and qualifiers are UTF-8 text. */
public final class HFileInspector {
  /** What an HFile says about itself. */
  public record Summary(
      String firstRow, String lastRow, long cellCount, int dataBlockCount, BloomType bloomType) {}

  /** A cell without its family and its value. */
  public record Key(String row, String qualifier, long timestamp, Cell.Type type) {}

  private final FileSystem fileSystem;
  private final Configuration configuration;

  /** Open every file through {@code fileSystem}, and leave the file system open. */
  public HFileInspector(FileSystem fileSystem, Configuration configuration) {
    this.fileSystem = fileSystem;
    this.configuration = configuration;
  }

  /**
   * Returns the summary of a file, and reads none of its data blocks.
   *
   * @param file has at least one cell, and an index of one level; it may have no Bloom filter
   */
  public Summary summarize(Path file) throws IOException {
    throw new NotDoneYet("21.2");
  }

  /** Returns the key of every cell in the file's order, with old versions and tombstones. */
  public List<Key> listKeys(Path file) throws IOException {
    throw new NotDoneYet("21.2");
  }
}
