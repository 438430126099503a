package hbaselabs.storage;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptor;

/** Photos and their metadata. The families and the columns are yours to choose. */
public final class PhotoStore {
  /** Short texts in any language. None is null. */
  public record Metadata(String owner, String title, String camera, String license) {}

  private final Table table;

  /** {@code table} was created from {@link #describeTable}. */
  public PhotoStore(Table table) {
    this.table = table;
  }

  /** Returns the schema of a table with this name. It leaves compaction as it is by default. */
  public static TableDescriptor describeTable(TableName name) {
    throw new NotDoneYet("21.9");
  }

  /**
   * Stores a new photo.
   *
   * @param image from 50 KB to 300 KB, already compressed; it is the value of one cell
   */
  public void save(String id, Metadata metadata, byte[] image) throws IOException {
    throw new NotDoneYet("21.9");
  }

  /** Returns a photo's image, or empty if there is no such photo. */
  public Optional<byte[]> findImage(String id) throws IOException {
    throw new NotDoneYet("21.9");
  }

  /** Returns the metadata of every photo, by id. The server reads no image for it. */
  public Map<String, Metadata> listMetadata() throws IOException {
    throw new NotDoneYet("21.9");
  }
}
