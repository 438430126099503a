package hbaselabs.testkit.internal.windows;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;

/**
 * Reads a file that can meanwhile be renamed or deleted. Windows allows that for a {@link
 * FileChannel}, but not for the plain {@link FileInputStream} that the DataNode requires. It
 * overrides the methods that the DataNode calls.
 */
final class RenamableFileInputStream extends FileInputStream {
  private final FileChannel channel;
  private final InputStream stream;

  private RenamableFileInputStream(FileChannel channel) {
    super(new FileDescriptor());
    this.channel = channel;
    stream = Channels.newInputStream(channel);
  }

  static FileInputStream open(File file, long offset) throws IOException {
    try {
      return new RenamableFileInputStream(FileChannel.open(file.toPath()).position(offset));
    } catch (NoSuchFileException _) {
      throw new FileNotFoundException(file.toString());
    }
  }

  @Override
  public int read() throws IOException {
    return stream.read();
  }

  @Override
  public int read(byte[] buffer) throws IOException {
    return stream.read(buffer);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    return stream.read(buffer, offset, length);
  }

  @Override
  public long skip(long byteCount) throws IOException {
    return stream.skip(byteCount);
  }

  @Override
  public int available() throws IOException {
    return stream.available();
  }

  @Override
  public FileChannel getChannel() {
    return channel;
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
