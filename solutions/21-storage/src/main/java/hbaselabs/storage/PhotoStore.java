package hbaselabs.storage;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.util.Bytes;

/** Photos and their metadata. The families and the columns are yours to choose. */
public final class PhotoStore {
  /** Short texts in any language. None is null. */
  public record Metadata(String owner, String title, String camera, String license) {}

  // BEGIN 21.9 helper
  private static final byte[] METADATA_FAMILY = Bytes.toBytes("m");
  private static final byte[] OWNER = Bytes.toBytes("owner");
  private static final byte[] TITLE = Bytes.toBytes("title");
  private static final byte[] CAMERA = Bytes.toBytes("camera");
  private static final byte[] LICENSE = Bytes.toBytes("license");
  private static final byte[] IMAGE_FAMILY = Bytes.toBytes("i");
  private static final byte[] IMAGE = Bytes.toBytes("image");
  private static final long MOB_THRESHOLD_BYTES = 10 * 1024;

  // END 21.9
  private final Table table;

  /** {@code table} was created from {@link #describeTable}. */
  public PhotoStore(Table table) {
    this.table = table;
  }

  /** Returns the schema of a table with this name. It leaves compaction as it is by default. */
  public static TableDescriptor describeTable(TableName name) {
    // BEGIN 21.9
    return TableDescriptorBuilder.newBuilder(name)
        .setColumnFamily(ColumnFamilyDescriptorBuilder.of(METADATA_FAMILY))
        .setColumnFamily(
            ColumnFamilyDescriptorBuilder.newBuilder(IMAGE_FAMILY)
                .setMobEnabled(true)
                .setMobThreshold(MOB_THRESHOLD_BYTES)
                .build())
        .build();
    // END 21.9
  }

  /**
   * Stores a new photo.
   *
   * @param image from 50 KB to 300 KB, already compressed; it is the value of one cell
   */
  public void save(String id, Metadata metadata, byte[] image) throws IOException {
    // BEGIN 21.9
    table.put(
        new Put(Bytes.toBytes(id))
            .addColumn(METADATA_FAMILY, OWNER, Bytes.toBytes(metadata.owner()))
            .addColumn(METADATA_FAMILY, TITLE, Bytes.toBytes(metadata.title()))
            .addColumn(METADATA_FAMILY, CAMERA, Bytes.toBytes(metadata.camera()))
            .addColumn(METADATA_FAMILY, LICENSE, Bytes.toBytes(metadata.license()))
            .addColumn(IMAGE_FAMILY, IMAGE, image));
    // END 21.9
  }

  /** Returns a photo's image, or empty if there is no such photo. */
  public Optional<byte[]> findImage(String id) throws IOException {
    // BEGIN 21.9
    Get get = new Get(Bytes.toBytes(id)).addColumn(IMAGE_FAMILY, IMAGE);
    return Optional.ofNullable(table.get(get).getValue(IMAGE_FAMILY, IMAGE));
    // END 21.9
  }

  /** Returns the metadata of every photo, by id. The server reads no image for it. */
  public Map<String, Metadata> listMetadata() throws IOException {
    // BEGIN 21.9
    Map<String, Metadata> metadataById = new HashMap<>();
    try (ResultScanner scanner = table.getScanner(new Scan().addFamily(METADATA_FAMILY))) {
      for (Result row : scanner) {
        metadataById.put(
            Bytes.toString(row.getRow()),
            new Metadata(
                readText(row, OWNER),
                readText(row, TITLE),
                readText(row, CAMERA),
                readText(row, LICENSE)));
      }
    }
    return metadataById;
    // END 21.9
  }

  // BEGIN 21.9 helper
  private static String readText(Result row, byte[] qualifier) {
    return Bytes.toString(row.getValue(METADATA_FAMILY, qualifier));
  }
  // END 21.9
}
