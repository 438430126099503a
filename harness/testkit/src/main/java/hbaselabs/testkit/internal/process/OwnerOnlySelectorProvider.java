package hbaselabs.testkit.internal.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ProtocolFamily;
import java.net.StandardProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.nio.channels.Pipe;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.AbstractSelector;
import java.nio.channels.spi.SelectorProvider;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.LoggerFactory;

/**
 * On Linux, makes every TCP server channel of this JVM serve only this JVM's user, and root. All of
 * Hadoop's, ZooKeeper's and HBase's servers use channels. {@code jvm.options} installs it.
 */
public final class OwnerOnlySelectorProvider extends SelectorProvider {
  private static final boolean IS_LINUX = System.getProperty("os.name").equals("Linux");

  private final SelectorProvider defaultProvider = NioInternals.getDefaultProvider();
  private final Set<SocketChannel> clientChannels = ConcurrentHashMap.newKeySet();

  /** Called by the JDK. */
  public OwnerOnlySelectorProvider() {}

  @Override
  public ServerSocketChannel openServerSocketChannel() throws IOException {
    return IS_LINUX
        ? NioInternals.openServerChannel(this, null, this::checkPeer)
        : defaultProvider.openServerSocketChannel();
  }

  @Override
  public ServerSocketChannel openServerSocketChannel(ProtocolFamily family) throws IOException {
    return IS_LINUX && family != StandardProtocolFamily.UNIX
        ? NioInternals.openServerChannel(this, family, this::checkPeer)
        : defaultProvider.openServerSocketChannel(family);
  }

  /**
   * Shuts down a connection from another user. The server then reads end-of-stream and closes it,
   * whereas some servers would fail on null or on an exception from {@code accept}.
   */
  private void checkPeer(SocketChannel accepted) {
    var server = (InetSocketAddress) accepted.socket().getLocalSocketAddress();
    var client = (InetSocketAddress) accepted.socket().getRemoteSocketAddress();
    if (isFromThisJvm(client, server) || SocketOwners.isOwnedByUserOrRoot(client, server)) {
      return;
    }
    try {
      accepted.shutdownInput().shutdownOutput();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    LoggerFactory.getLogger(OwnerOnlySelectorProvider.class)
        .warn(
            "Rejected the connection from {} to {}: it belongs to another user, or has been closed",
            client,
            server);
  }

  /** Avoids the kernel's socket table, which takes milliseconds to read, for most connections. */
  private boolean isFromThisJvm(InetSocketAddress client, InetSocketAddress server) {
    for (SocketChannel channel : clientChannels) {
      try {
        // A channel that is still open afterwards cannot have had its descriptor reused.
        if (server.equals(channel.getRemoteAddress())
            && client.equals(NioInternals.getLocalAddress(channel))
            && channel.isOpen()) {
          return true;
        }
      } catch (IOException _) {
        // The channel has been closed.
      }
    }
    return false;
  }

  @Override
  public SocketChannel openSocketChannel() throws IOException {
    return trackClientChannel(defaultProvider.openSocketChannel());
  }

  @Override
  public SocketChannel openSocketChannel(ProtocolFamily family) throws IOException {
    return trackClientChannel(defaultProvider.openSocketChannel(family));
  }

  private SocketChannel trackClientChannel(SocketChannel channel) {
    clientChannels.removeIf(tracked -> !tracked.isOpen());
    clientChannels.add(channel);
    return channel;
  }

  @Override
  public DatagramChannel openDatagramChannel() throws IOException {
    return defaultProvider.openDatagramChannel();
  }

  @Override
  public DatagramChannel openDatagramChannel(ProtocolFamily family) throws IOException {
    return defaultProvider.openDatagramChannel(family);
  }

  @Override
  public Pipe openPipe() throws IOException {
    return defaultProvider.openPipe();
  }

  @Override
  public AbstractSelector openSelector() throws IOException {
    return defaultProvider.openSelector();
  }
}
