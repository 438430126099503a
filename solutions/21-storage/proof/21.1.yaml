mistakes:
  - belief: The flush size is in MiB
    edits:
      - replace: mebibytes * BYTES_PER_MEBIBYTE
        with: mebibytes
    says: It is a number of bytes
    rule: storage-size-out-of-range
  - belief: An int holds any size in bytes
    edits:
      - replace: mebibytes * BYTES_PER_MEBIBYTE
        with: mebibytes * 1024 * 1024
    says: An int overflows
  - belief: The maximum file size decides when a MemStore is flushed
    edits:
      - replace: setMemStoreFlushSize(mebibytes * BYTES_PER_MEBIBYTE)
        with: setMaxFileSize(2 * mebibytes * BYTES_PER_MEBIBYTE)
    says: A region flushes when its MemStores exceed
  - belief: A builder made from a table's name has its attributes
    edits:
      - replace: newBuilder(table)
        with: newBuilder(table.getTableName())
    says: only the name of a descriptor
    rule: descriptor-copied-by-name
  - belief: A flush writes a file for each region and family
    edits:
      - replace: countStoreFiles(admin, table) - previousCount
        with: admin.getRegions(table).size() * admin.getDescriptor(table).getColumnFamilyCount()
    says: An empty MemStore writes no file
  - belief: A flush replaces the older files
    edits:
      - replace: countStoreFiles(admin, table) - previousCount
        with: countStoreFiles(admin, table)
    says: includes its older files
  - belief: The master's metrics are current
    edits:
      - replace: admin.getRegionMetrics(server, table)
        with: |
          admin.getClusterMetrics().getLiveServerMetrics().get(server).getRegionMetrics().values().stream()
              .filter(metrics -> metrics.getNameAsString().startsWith(table + ",")).toList()
    says: getClusterMetrics can be out of date
alternatives:
  - route: The attribute by name, and a flush of each region
    edits:
      - replace: setMemStoreFlushSize(mebibytes * BYTES_PER_MEBIBYTE)
        with: setValue("MEMSTORE_FLUSHSIZE", Long.toString((long) mebibytes << 20))
      - replace: admin.flush(table);
        with: |
          for (RegionInfo region : admin.getRegions(table)) {
            admin.flushRegion(region.getRegionName());
          }
