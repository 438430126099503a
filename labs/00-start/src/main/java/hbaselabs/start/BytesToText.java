package hbaselabs.start;

import hbaselabs.NotDoneYet;

/** What comes out of HBase is bytes too. */
public final class BytesToText {
  private BytesToText() {}

  /** Returns the text that these UTF-8 bytes spell. */
  public static String decode(byte[] bytes) {
    throw new NotDoneYet("00.2");
  }
}
