package hbaselabs.start;

import org.apache.hadoop.hbase.util.Bytes;

/** What comes out of HBase is bytes too. */
public final class BytesToText {
  private BytesToText() {}

  /** Returns the text that these UTF-8 bytes spell. */
  public static String decode(byte[] bytes) {
    // BEGIN 00.2
    return Bytes.toString(bytes);
    // END 00.2
  }
}
