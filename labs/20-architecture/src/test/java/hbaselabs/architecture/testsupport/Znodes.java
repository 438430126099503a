package hbaselabs.architecture.testsupport;

import hbaselabs.testkit.Sandbox;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.master.RegionState;
import org.apache.hadoop.hbase.shaded.protobuf.ProtobufUtil;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ZooKeeperProtos;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.zookeeper.ZKMetadata;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZKUtil;
import org.apache.zookeeper.ZooDefs;
import org.apache.zookeeper.ZooKeeper;

/** Writes znodes in HBase's format under a parent of their own, which is deleted on closing. */
public final class Znodes implements AutoCloseable {
  private static final int SESSION_TIMEOUT_MILLIS = 3_600_000;

  private final ZooKeeper writer;
  private final ZooKeeper client;
  private final String parent = "/hbase-" + UUID.randomUUID();

  public Znodes(Sandbox hbase) throws IOException, KeeperException, InterruptedException {
    writer = new ZooKeeper(hbase.quorum(), SESSION_TIMEOUT_MILLIS, _ -> {});
    client = new ZooKeeper(hbase.quorum(), SESSION_TIMEOUT_MILLIS, _ -> {});
    for (String child : List.of("", "/rs", "/backup-masters")) {
      writer.create(
          parent + child, new byte[0], ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
    }
  }

  /** Returns the client for the code under test. */
  public ZooKeeper getClient() {
    return client;
  }

  public String getParent() {
    return parent;
  }

  public void setMaster(ServerName server) throws KeeperException, InterruptedException {
    var master = ZooKeeperProtos.Master.newBuilder().setMaster(ProtobufUtil.toServerName(server));
    write("master", server, master.build().toByteArray());
  }

  public void setMeta(ServerName server, RegionState.State state)
      throws KeeperException, InterruptedException {
    var meta =
        ZooKeeperProtos.MetaRegionServer.newBuilder()
            .setServer(ProtobufUtil.toServerName(server))
            .setState(state.convert());
    write("meta-region-server", server, meta.build().toByteArray());
  }

  /** Adds a server's znode to {@code directory}: {@code rs} or {@code backup-masters}. */
  public void addServer(String directory, ServerName server)
      throws KeeperException, InterruptedException {
    write(directory + "/" + server, server, new byte[0]);
  }

  public void delete(String child) throws KeeperException, InterruptedException {
    writer.delete(parent + "/" + child, -1);
  }

  private void write(String child, ServerName author, byte[] message)
      throws KeeperException, InterruptedException {
    byte[] data =
        ZKMetadata.appendMetaData(
            Bytes.toBytes(author.getHostname()), ProtobufUtil.prependPBMagic(message));
    String path = parent + "/" + child;
    if (writer.exists(path, false) == null) {
      writer.create(path, data, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
    } else {
      writer.setData(path, data, -1);
    }
  }

  @Override
  public void close() throws KeeperException, InterruptedIOException {
    try {
      ZKUtil.deleteRecursive(writer, parent);
      client.close();
      writer.close();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while deleting " + parent);
    }
  }
}
