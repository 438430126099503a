package hbaselabs.start;

import hbaselabs.NotDoneYet;

/** HBase stores only bytes, so text must become bytes on its way in. */
public final class TextToBytes {
  private TextToBytes() {}

  /** Returns the text as UTF-8 bytes. */
  public static byte[] encode(String text) {
    throw new NotDoneYet("00.1");
  }
}
