mistakes:
  - belief: A new attribute applies to old files
    edits:
      - replace: admin.majorCompact(table, family);
        with: ""
    says: An HFile never changes
  - belief: majorCompact returns when the work is done
    edits:
      - replace: while (admin.getCompactionState(table) != CompactionState.NONE)
        with: if (admin.getCompactionState(table) == null)
    says: the request only queues it
  - belief: Compression also shrinks the cached blocks
    edits:
      - replace: DataBlockEncoding.FAST_DIFF
        with: DataBlockEncoding.NONE
    says: cached decompressed
  - belief: An encoding is a kind of compression, so one of them is enough
    edits:
      - replace: Compression.Algorithm.GZ
        with: Compression.Algorithm.NONE
    says: compression
  - belief: A compaction of the table rewrites only what has changed
    edits:
      - replace: majorCompact(table, family)
        with: majorCompact(table)
    says: unless you name one
  - belief: modifyColumnFamily changes only the attributes that were set
    edits:
      - replace: newBuilder(current)
        with: newBuilder(family)
    says: replaces the whole descriptor
    rule: family-descriptor-replaced
  - belief: Every codec that HBase names is installed
    edits:
      - replace: Compression.Algorithm.GZ
        with: Compression.Algorithm.LZO
    says: GZ needs only the JDK
alternatives:
  - route: PREFIX, modifyTable and a compaction of each region
    edits:
      - method: shrink
        with: |
          TableDescriptor current = admin.getDescriptor(table);
          admin.modifyTable(TableDescriptorBuilder.newBuilder(current)
              .modifyColumnFamily(ColumnFamilyDescriptorBuilder.newBuilder(current.getColumnFamily(family))
                  .setDataBlockEncoding(DataBlockEncoding.PREFIX)
                  .setCompressionType(Compression.Algorithm.GZ)
                  .build())
              .build());
          admin.flush(table);
          for (RegionInfo region : admin.getRegions(table)) {
            admin.majorCompactRegion(region.getRegionName(), family);
          }
          do {
            Thread.sleep(100);
          } while (admin.getCompactionState(table) != CompactionState.NONE);
  - route: DIFF
    edits:
      - replace: DataBlockEncoding.FAST_DIFF
        with: DataBlockEncoding.DIFF
