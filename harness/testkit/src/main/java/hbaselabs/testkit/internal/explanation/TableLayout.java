package hbaselabs.testkit.internal.explanation;

import java.util.List;

/**
 * A table's MemStores and store files at the end of a test, bounded as a {@link TestExplanation}
 * is. The names of the components are keys in JSON output.
 *
 * @param stores the first of the {@code storeCount} stores, by region and then by family
 */
public record TableLayout(String name, int storeCount, long bytesOnDisk, List<Store> stores) {
  public TableLayout {
    name = Bounds.limitName(name);
    stores = Bounds.limitSize(stores, 6);
  }

  /**
   * One column family of one region.
   *
   * @param startKey the region's, with the shell's escapes; empty for the first region
   * @param files the newest of the {@code fileCount} files, newest first
   */
  public record Store(
      String startKey, String family, long memStoreBytes, int fileCount, List<File> files) {
    public Store {
      startKey = Bounds.limitName(startKey);
      family = Bounds.limitName(family);
      files = Bounds.limitSize(files, 12);
    }
  }

  /** One store file, and the data blocks that the selected measurement read of it. */
  public record File(long bytes, long blocksRead) {}
}
