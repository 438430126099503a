mistakes:
  - belief: A peer that lists a family is enough
    edits:
      - replace: HConstants.REPLICATION_SCOPE_GLOBAL
        with: HConstants.REPLICATION_SCOPE_LOCAL
    says: whose scope is 1
  - belief: Replication creates the table on the target
    edits:
      - replace: targetAdmin.createTable(TableDescriptorBuilder.newBuilder(table).setColumnFamily(original).build());
        with: ""
    says: Replication copies edits, and no schema
  - belief: The scope alone limits what a peer gets
    edits:
      - replace: .setReplicateAllUserTables(false).setTableCFsMap(Map.of(table, List.of(family)))
        with: ""
    says: replicateAllUserTables is true
  - belief: A peer needs only the table's name
    edits:
      - replace: List.of(family)
        with: List.<String>of()
    says: whose list of families is empty
  - belief: modifyColumnFamily changes only the attributes that are set
    edits:
      - replace: ColumnFamilyDescriptorBuilder.newBuilder(original)
        with: ColumnFamilyDescriptorBuilder.newBuilder(Bytes.toBytes(family))
    says: built from the family's name alone
    rule: family-descriptor-replaced
  - belief: The target's family needs only the same name
    edits:
      - replace: setColumnFamily(original)
        with: setColumnFamily(ColumnFamilyDescriptorBuilder.of(family))
    says: its own VERSIONS and TTL
alternatives:
  - route: The whole schema on the target, modifyTable, and a peer that is enabled last
    edits:
      - with: |
          try (Admin sourceAdmin = source.getAdmin(); Admin targetAdmin = target.getAdmin()) {
            TableDescriptor schema = sourceAdmin.getDescriptor(table);
            schema = TableDescriptorBuilder.newBuilder(schema).modifyColumnFamily(
                ColumnFamilyDescriptorBuilder.newBuilder(schema.getColumnFamily(Bytes.toBytes(family)))
                    .setScope(1).build()).build();
            sourceAdmin.addReplicationPeer(peerId, ReplicationPeerConfig.newBuilder()
                .setClusterKey(targetClusterKey).setReplicateAllUserTables(false).build(), false);
            sourceAdmin.modifyTable(schema);
            targetAdmin.createTable(schema);
            sourceAdmin.updateReplicationPeerConfig(peerId,
                ReplicationPeerConfig.newBuilder(sourceAdmin.getReplicationPeerConfig(peerId))
                    .setTableCFsMap(Map.of(table, List.of(family))).build());
            sourceAdmin.enableReplicationPeer(peerId);
          }
