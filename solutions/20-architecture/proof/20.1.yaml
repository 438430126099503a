mistakes:
  - belief: A znode's data is the server's name as text
    edits:
      - replace: ProtobufUtil.parseServerNameFrom(readData("master")));
        with: ServerName.valueOf(Bytes.toString(readData("master"))));
      - replace: |
          } catch (DeserializationException e) {
            throw new IOException("Cannot parse the master's znode in " + parentZnode, e);
        with: ""
    says: protobuf message
  - belief: The parent znode is always /hbase
    edits:
      - replace: parentZnode + "/" + child
        with: '"/hbase/" + child'
    says: under the parent that the constructor got
  - belief: The master serves hbase:meta
    edits:
      - method: findMetaServer
        with: return findActiveMaster();
    says: a region server has its region
  - belief: The znode of hbase:meta names a server only when the region is open there
    edits:
      - replace: meta.isOpened()
        with: meta.getServerName() != null
    says: before the region is open there
  - belief: Any KeeperException means that there is no master
    edits:
      - replace: |
          readData("master")));
          } catch (KeeperException.NoNodeException _) {
        with: readData("master"))); } catch (KeeperException _) {
    says: the state is unknown
  - belief: getData returns null for a missing znode
    edits:
      - replace: |
          Optional.of(ProtobufUtil.parseServerNameFrom(readData("master")));
          } catch (KeeperException.NoNodeException _) {
            return Optional.empty();
        with: Optional.ofNullable(ProtobufUtil.parseServerNameFrom(readData("master")));
    says: a znode that does not exist
alternatives:
  - route: exists, then the header and the protobuf message parsed by hand
    edits:
      - method: findActiveMaster
        with: |
          String path = parentZnode + "/master";
          if (zooKeeper.exists(path, false) == null) {
            return Optional.empty();
          }
          byte[] data = zooKeeper.getData(path, event -> {}, new org.apache.zookeeper.data.Stat());
          int offset = 1 + 4 + Bytes.toInt(data, 1) + "PBUF".length();
          var name =
              org.apache.hadoop.hbase.shaded.protobuf.generated.ZooKeeperProtos.Master
                  .parseFrom(Arrays.copyOfRange(data, offset, data.length))
                  .getMaster();
          return Optional.of(ServerName.valueOf(name.getHostName(), name.getPort(), name.getStartCode()));
      - replace: meta.isOpened()
        with: meta.getState() == RegionState.State.OPEN
