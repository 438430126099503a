package hbaselabs.storage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.io.hfile.HFile;
import org.apache.hadoop.hbase.io.hfile.HFileScanner;
import org.apache.hadoop.hbase.regionserver.BloomType;
import org.apache.hadoop.hbase.util.Bytes;

/** Reads HFiles directly from HDFS. Their row keys and qualifiers are UTF-8 text. */
public final class HFileInspector {
  /** What an HFile says about itself. */
  public record Summary(
      String firstRow, String lastRow, long cellCount, int dataBlockCount, BloomType bloomType) {}

  /** A cell without its family and its value. */
  public record Key(String row, String qualifier, long timestamp, Cell.Type type) {}

  // BEGIN 21.2 helper
  private static final byte[] BLOOM_FILTER_TYPE = Bytes.toBytes("BLOOM_FILTER_TYPE");

  // END 21.2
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
    // BEGIN 21.2
    try (HFile.Reader reader = HFile.createReader(fileSystem, file, configuration)) {
      byte[] bloomType = reader.getHFileInfo().get(BLOOM_FILTER_TYPE);
      return new Summary(
          Bytes.toString(reader.getFirstRowKey().orElseThrow()),
          Bytes.toString(reader.getLastRowKey().orElseThrow()),
          reader.getEntries(),
          reader.getTrailer().getDataIndexCount(),
          bloomType == null ? BloomType.NONE : BloomType.valueOf(Bytes.toString(bloomType)));
    }
    // END 21.2
  }

  /** Returns the key of every cell in the file's order, with old versions and tombstones. */
  public List<Key> listKeys(Path file) throws IOException {
    // BEGIN 21.2
    try (HFile.Reader reader = HFile.createReader(fileSystem, file, configuration);
        HFileScanner scanner =
            reader.getScanner(configuration, /* cacheBlocks= */ false, /* pread= */ false)) {
      List<Key> keys = new ArrayList<>();
      for (boolean hasCell = scanner.seekTo(); hasCell; hasCell = scanner.next()) {
        Cell cell = scanner.getCell();
        keys.add(
            new Key(
                Bytes.toString(CellUtil.cloneRow(cell)),
                Bytes.toString(CellUtil.cloneQualifier(cell)),
                cell.getTimestamp(),
                cell.getType()));
      }
      return keys;
    }
    // END 21.2
  }
}
