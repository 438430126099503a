package hbaselabs.atomic;

import java.io.IOException;
import org.apache.hadoop.hbase.client.CheckAndMutate;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/** Gives each user name to at most one owner. A row's key is the name, and values are text. */
public final class Usernames {
  public static final byte[] INFO = Bytes.toBytes("info");
  public static final byte[] OWNER = Bytes.toBytes("owner");
  public static final byte[] EMAIL = Bytes.toBytes("email");

  private final Table table;

  public Usernames(Table table) {
    this.table = table;
  }

  /**
   * Writes {@code info:owner} and {@code info:email} together, if the name has no owner.
   *
   * @param owner not empty
   * @param email null if there is none: that column is then not written
   * @return whether this call took the name; if not, it changed nothing
   */
  public boolean claim(String name, String owner, @Nullable String email) throws IOException {
    // BEGIN 11.2
    byte[] key = Bytes.toBytes(name);
    Put account = new Put(key).addColumn(INFO, OWNER, Bytes.toBytes(owner));
    if (email != null) {
      account.addColumn(INFO, EMAIL, Bytes.toBytes(email));
    }
    return table
        .checkAndMutate(CheckAndMutate.newBuilder(key).ifNotExists(INFO, OWNER).build(account))
        .isSuccess();
    // END 11.2
  }

  /**
   * Deletes the name's whole row, if this is its owner.
   *
   * @return whether this call deleted it
   */
  public boolean release(String name, String owner) throws IOException {
    // BEGIN 11.2
    byte[] key = Bytes.toBytes(name);
    CheckAndMutate deleteIfOwner =
        CheckAndMutate.newBuilder(key)
            .ifEquals(INFO, OWNER, Bytes.toBytes(owner))
            .build(new Delete(key));
    return table.checkAndMutate(deleteIfOwner).isSuccess();
    // END 11.2
  }
}
