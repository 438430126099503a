package hbaselabs.worker.protocol;

import hbaselabs.testkit.internal.process.Platform;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * The socket on which a supervisor waits for its one worker. Its file is a Unix domain socket. Not
 * every Windows has those, so there the file names a loopback port, and a token to send to it.
 */
public final class SupervisorSocket implements Closeable {
  private final Path file;
  private final ServerSocketChannel server;
  private final String token = Platform.IS_WINDOWS ? UUID.randomUUID().toString() : "";

  /** Listens, and creates {@code file}. */
  public SupervisorSocket(Path file) throws IOException {
    this.file = file;
    if (Platform.IS_WINDOWS) {
      server =
          ServerSocketChannel.open()
              .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      Files.write(file, List.of(String.valueOf(server.socket().getLocalPort()), token));
    } else {
      server =
          ServerSocketChannel.open(StandardProtocolFamily.UNIX)
              .bind(UnixDomainSocketAddress.of(file));
    }
  }

  /** Connects a worker to the supervisor that has created {@code file}. */
  public static MessageChannel connect(Path file) throws IOException {
    if (!Platform.IS_WINDOWS) {
      return new MessageChannel(SocketChannel.open(UnixDomainSocketAddress.of(file)));
    }
    List<String> lines = Files.readAllLines(file);
    var channel =
        new MessageChannel(
            SocketChannel.open(
                new InetSocketAddress(
                    InetAddress.getLoopbackAddress(), Integer.parseInt(lines.get(0)))));
    channel.send(lines.get(1));
    return channel;
  }

  /** Waits for the worker, then stops listening and deletes the file. */
  public MessageChannel accept() throws IOException {
    var channel = new MessageChannel(server.accept());
    while (Platform.IS_WINDOWS && !channel.receive().equals(Optional.of(token))) {
      channel.close();
      channel = new MessageChannel(server.accept());
    }
    server.close();
    Files.delete(file);
    return channel;
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
