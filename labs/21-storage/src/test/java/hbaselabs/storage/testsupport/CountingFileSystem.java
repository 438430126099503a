package hbaselabs.storage.testsupport;

import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FilterFileSystem;
import org.apache.hadoop.fs.Path;

/** A file system that counts the bytes that are read through it, and the streams left open. */
public final class CountingFileSystem extends FilterFileSystem {
  private final AtomicLong bytesRead = new AtomicLong();
  private final Set<FSInputStream> openStreams = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  private final class CountingStream extends FSInputStream {
    private final FSDataInputStream stream;

    CountingStream(FSDataInputStream stream) {
      this.stream = stream;
    }

    @Override
    public int read() throws IOException {
      bytesRead.incrementAndGet();
      return stream.read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = stream.read(buffer, offset, length);
      bytesRead.addAndGet(Math.max(count, 0));
      return count;
    }

    @Override
    public void seek(long position) throws IOException {
      stream.seek(position);
    }

    @Override
    public long getPos() throws IOException {
      return stream.getPos();
    }

    @Override
    public boolean seekToNewSource(long position) throws IOException {
      return stream.seekToNewSource(position);
    }

    @Override
    public void close() throws IOException {
      openStreams.remove(this);
      stream.close();
    }
  }

  public CountingFileSystem(FileSystem fileSystem) {
    super(fileSystem);
    setConf(fileSystem.getConf());
  }

  @Override
  public FSDataInputStream open(Path file, int bufferSize) throws IOException {
    var stream = new CountingStream(super.open(file, bufferSize));
    openStreams.add(stream);
    return new FSDataInputStream(stream);
  }

  /** Only records the call, since other tests share the real file system. */
  @Override
  public void close() {
    closed = true;
  }

  public boolean isClosed() {
    return closed;
  }

  public long getBytesRead() {
    return bytesRead.get();
  }

  public int countOpenStreams() {
    return openStreams.size();
  }
}
