package hbaselabs.testkit.internal.support;

import java.io.IOException;
import java.io.OutputStream;

/** Forwards the first bytes written to it, and counts and discards the rest. */
public class TruncatingOutputStream extends OutputStream {
  private final OutputStream target;
  private final int maxBytes;
  private long byteCount;

  public TruncatingOutputStream(OutputStream target, int maxBytes) {
    this.target = target;
    this.maxBytes = maxBytes;
  }

  public synchronized boolean isTruncated() {
    return byteCount > maxBytes;
  }

  public synchronized long getByteCount() {
    return byteCount;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
    target.write(bytes, offset, Math.clamp(maxBytes - byteCount, 0, length));
    byteCount += length;
  }

  @Override
  public void flush() throws IOException {
    target.flush();
  }
}
