package hbaselabs.architecture;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.hbase.ServerName;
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
    throw new NotDoneYet("20.1");
  }

  /** Returns the server of {@code hbase:meta}, or empty unless that region's state is OPEN. */
  public Optional<ServerName> findMetaServer()
      throws IOException, KeeperException, InterruptedException {
    throw new NotDoneYet("20.1");
  }

  /** Returns the live region servers. */
  public Set<ServerName> listRegionServers()
      throws IOException, KeeperException, InterruptedException {
    throw new NotDoneYet("20.1");
  }
}
