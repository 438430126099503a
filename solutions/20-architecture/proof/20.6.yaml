mistakes:
  - belief: A new Put is always logged
    edits:
      - replace: Durability.SYNC_WAL
        with: Durability.USE_DEFAULT
    says: recovery has only the WAL
  - belief: Any use of the WAL is safe
    edits:
      - replace: Durability.SYNC_WAL
        with: Durability.ASYNC_WAL
    says: before HDFS has the WAL entry
  - belief: A Put that has returned is on disk, with or without the WAL
    edits:
      - replace: admin.flush(name);
        with: ""
    says: only in the MemStore until a flush
  - belief: ASYNC_WAL keeps an import out of the WAL
    edits:
      - replace: Durability.SKIP_WAL
        with: Durability.ASYNC_WAL
    says: Each durability but SKIP_WAL
  - belief: A lost write leaves no row
    edits:
      - replace: "!isStored(acknowledged.get(index), rows[index])"
        with: rows[index].isEmpty()
    says: leaves the row with its older values
alternatives:
  - route: A BufferedMutator, FSYNC_WAL, and a flush of each region
    edits:
      - replace: |
          try (Table table = connection.getTable(name)) {
            table.put(puts);
        with: try (BufferedMutator mutator = connection.getBufferedMutator(name)) { mutator.mutate(puts);
      - replace: Durability.SYNC_WAL
        with: Durability.FSYNC_WAL
      - replace: admin.flush(name);
        with: "for (RegionInfo region : admin.getRegions(name)) { admin.flushRegion(region.getRegionName()); }"
