package hbaselabs.storage;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;

/** Makes data that is already stored take less space. */
public final class FamilyShrinker {
  private final Admin admin;

  public FamilyShrinker(Admin admin) {
    this.admin = admin;
  }

  /**
   * Changes how one family is stored, so that it is smaller both on disk and in the block cache.
   * Returns only when all of its files have the new format. The table stays enabled. The family
   * keeps its cells and its other attributes, and no other family is changed or rewritten.
   *
   * @param family has long row keys and short values, with no encoding and no compression
   */
  public void shrink(TableName table, byte[] family) throws IOException, InterruptedException {
    throw new NotDoneYet("21.6");
  }
}
