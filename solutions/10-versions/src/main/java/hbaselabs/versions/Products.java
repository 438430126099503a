package hbaselabs.versions;

import org.apache.hadoop.hbase.util.Bytes;

/** The columns of this lab's table. A row's key is the product's name, and values are text. */
public final class Products {
  public static final byte[] INFO = Bytes.toBytes("info");
  public static final byte[] PRICE = Bytes.toBytes("price");

  private Products() {}
}
