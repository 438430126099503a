package hbaselabs.start;

import org.apache.hadoop.hbase.util.Bytes;

/** HBase stores only bytes, so text must become bytes on its way in. */
public final class TextToBytes {
  private TextToBytes() {}

  /** Returns the text as UTF-8 bytes. */
  public static byte[] encode(String text) {
    // BEGIN 00.1
    return Bytes.toBytes(text);
    // END 00.1
  }
}
