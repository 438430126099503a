package hbaselabs.architecture;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.exceptions.DeserializationException;
import org.apache.hadoop.hbase.master.RegionState;
import org.apache.hadoop.hbase.shaded.protobuf.ProtobufUtil;
import org.apache.hadoop.hbase.zookeeper.ZKMetadata;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;

/**
 * Finds a cluster's servers in ZooKeeper. Each call returns the current state, and throws if
 * ZooKeeper cannot be read.
 */
public final class ZnodeReader {
  private final ZooKeeper zooKeeper;
  private final String parentZnode;

  /**
   * Reads through a connected client, which the caller closes.
   *
   * @param parentZnode the cluster's {@code zookeeper.znode.parent}, such as {@code /hbase}
   */
  public ZnodeReader(ZooKeeper zooKeeper, String parentZnode) {
    this.zooKeeper = zooKeeper;
    this.parentZnode = parentZnode;
  }

  /** Returns the active master, or empty while there is none. */
  public Optional<ServerName> findActiveMaster()
      throws IOException, KeeperException, InterruptedException {
    // BEGIN 20.1
    try {
      return Optional.of(ProtobufUtil.parseServerNameFrom(readData("master")));
    } catch (KeeperException.NoNodeException _) {
      return Optional.empty();
    } catch (DeserializationException e) {
      throw new IOException("Cannot parse the master's znode in " + parentZnode, e);
    }
    // END 20.1
  }

  /** Returns the server of {@code hbase:meta}, or empty unless that region's state is OPEN. */
  public Optional<ServerName> findMetaServer()
      throws IOException, KeeperException, InterruptedException {
    // BEGIN 20.1
    try {
      RegionState meta = ProtobufUtil.parseMetaRegionStateFrom(readData("meta-region-server"), 0);
      return meta.isOpened() ? Optional.of(meta.getServerName()) : Optional.empty();
    } catch (KeeperException.NoNodeException _) {
      return Optional.empty();
    } catch (DeserializationException e) {
      throw new IOException("Cannot parse the znode of hbase:meta in " + parentZnode, e);
    }
    // END 20.1
  }

  /** Returns the live region servers. */
  public Set<ServerName> listRegionServers()
      throws IOException, KeeperException, InterruptedException {
    // BEGIN 20.1
    return zooKeeper.getChildren(parentZnode + "/rs", false).stream()
        .map(ServerName::valueOf)
        .collect(Collectors.toSet());
    // END 20.1
  }

  // BEGIN 20.1 helper
  private byte[] readData(String child) throws KeeperException, InterruptedException {
    return ZKMetadata.removeMetaData(zooKeeper.getData(parentZnode + "/" + child, false, null));
  }
  // END 20.1
}
