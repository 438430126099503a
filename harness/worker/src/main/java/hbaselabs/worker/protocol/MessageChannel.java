package hbaselabs.worker.protocol;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.ProtocolException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * Lines of text over a dedicated socket, so that the output of the code under test cannot corrupt
 * them.
 */
public final class MessageChannel implements Closeable {
  private final SocketChannel socket;
  private final BufferedReader in;
  private final Writer out;

  public MessageChannel(SocketChannel socket) {
    this.socket = socket;
    in = new BufferedReader(Channels.newReader(socket, StandardCharsets.UTF_8));
    // A stream's writer replaces an unpaired surrogate, on which a channel's writer throws.
    out = new OutputStreamWriter(Channels.newOutputStream(socket), StandardCharsets.UTF_8);
  }

  public synchronized void send(String line) throws IOException {
    out.write(line + "\n");
    out.flush();
  }

  /** Waits for a line. Returns empty if the peer has closed the socket. */
  public Optional<String> receive() {
    try {
      return Optional.ofNullable(in.readLine());
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  /**
   * As {@link #receive()}, but rejects a line longer than {@code maxLength} without buffering it.
   */
  public Optional<String> receive(int maxLength) throws IOException {
    var line = new StringBuilder();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        return Optional.empty();
      }
      if (line.length() == maxLength) {
        throw new ProtocolException("a line of more than " + maxLength + " characters");
      }
      line.append((char) next);
    }
    return Optional.of(line.toString());
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
