package hbaselabs.testkit.internal.process;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Finds the user who owns a local TCP socket, in Linux's socket tables. */
public final class SocketOwners {
  /** Java's sockets are IPv6 sockets even for IPv4 addresses, so that table comes first. */
  private static final List<Path> TABLES =
      List.of(Path.of("/proc/net/tcp6"), Path.of("/proc/net/tcp"));

  private static final int LOCAL_ADDRESS_COLUMN = 1;
  private static final int REMOTE_ADDRESS_COLUMN = 2;
  private static final int UID_COLUMN = 7;
  private static final int INODE_COLUMN = 9;
  private static final String ROOT_UID = "0";

  /** A read can skip entries while the table changes. */
  private static final int MAX_READ_ATTEMPTS = 5;

  private SocketOwners() {}

  /**
   * Returns whether this process's user or root owns the socket at {@code local} that is connected
   * to {@code remote}. Returns false if the owner cannot be determined.
   */
  static boolean isOwnedByUserOrRoot(InetSocketAddress local, InetSocketAddress remote) {
    try {
      for (int attempt = 0; attempt < MAX_READ_ATTEMPTS; attempt++) {
        for (Path table : TABLES) {
          Optional<String> uid = findUid(table, local, remote);
          if (uid.isPresent()) {
            return uid.get().equals(ROOT_UID) || uid.get().equals(readEffectiveUid());
          }
        }
      }
      return false;
    } catch (IOException _) {
      return false;
    }
  }

  private static Optional<String> findUid(
      Path table, InetSocketAddress local, InetSocketAddress remote) throws IOException {
    // A kernel without IPv6 has no table for it.
    if (!Files.exists(table)) {
      return Optional.empty();
    }
    String localPort = ":" + HexFormat.of().withUpperCase().toHexDigits((short) local.getPort());
    try (BufferedReader reader = Files.newBufferedReader(table)) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        if (line.contains(localPort)) {
          String[] columns = line.strip().split(" +", -1);
          // A socket that its process has closed has inode 0, and may show uid 0 for any owner.
          if (parseAddress(columns[LOCAL_ADDRESS_COLUMN]).equals(local)
              && parseAddress(columns[REMOTE_ADDRESS_COLUMN]).equals(remote)
              && !columns[INODE_COLUMN].equals("0")) {
            return Optional.of(columns[UID_COLUMN]);
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Parses, for example, {@code 0100007F:1F90}: 32-bit words in native byte order, then a port. */
  private static InetSocketAddress parseAddress(String text) throws IOException {
    int colonIndex = text.indexOf(':');
    ByteBuffer address = ByteBuffer.allocate(colonIndex / 2).order(ByteOrder.nativeOrder());
    for (int index = 0; index < colonIndex; index += 8) {
      address.putInt(HexFormat.fromHexDigits(text, index, index + 8));
    }
    return new InetSocketAddress(
        InetAddress.getByAddress(address.array()),
        HexFormat.fromHexDigits(text, colonIndex + 1, text.length()));
  }

  private static String readEffectiveUid() throws IOException {
    return Files.readAllLines(Path.of("/proc/self/status"), StandardCharsets.ISO_8859_1).stream()
        .filter(line -> line.startsWith("Uid:"))
        .map(line -> line.split("\\s+", -1)[2])
        .findFirst()
        .orElseThrow(() -> new IOException("/proc/self/status has no Uid line"));
  }
}
