mistakes:
  - belief: ROWCOL does all that ROW does
    edits:
      - method: tuneForRowGets
        with: |
          return ColumnFamilyDescriptorBuilder.newBuilder(family)
              .setBloomFilterType(BloomType.ROWCOL)
              .build();
    says: names no column
  - belief: ROW helps any Get
    edits:
      - replace: BloomType.ROWCOL
        with: BloomType.ROW
    says: Every file has every row
  - belief: A ROW filter helps a scan
    edits:
      - replace: BloomType.ROWPREFIX_FIXED_LENGTH
        with: BloomType.ROW
    says: no single row key to look up
  - belief: The filter's prefix is the scan's prefix, with its delimiter
    edits:
      - replace: AIRPORT_CODE_LENGTH = 3
        with: AIRPORT_CODE_LENGTH = 4
    says: share the whole prefix
  - belief: A prefix filter finds its own length
    edits:
      - replace: .setConfiguration(PREFIX_LENGTH_KEY, String.valueOf(AIRPORT_CODE_LENGTH))
        with: ""
    says: finds no valid length
    rule: bloom-prefix-length-missing
  - belief: A builder made from a family's name has its attributes
    edits:
      - method: tuneForRowGets
        with: |
          return ColumnFamilyDescriptorBuilder.newBuilder(family.getName())
              .setBloomFilterType(BloomType.ROW)
              .build();
    says: only the name of a descriptor
    rule: descriptor-copied-by-name
alternatives:
  - route: A prefix filter for Gets, and attributes by name
    edits:
      - method: tuneForRowGets
        with: |
          return ColumnFamilyDescriptorBuilder.newBuilder(family)
              .setBloomFilterType(BloomType.ROWPREFIX_FIXED_LENGTH)
              .setConfiguration(org.apache.hadoop.hbase.util.BloomFilterUtil.PREFIX_LENGTH_KEY, "3")
              .build();
      - method: tuneForColumnGets
        with: |
          return ColumnFamilyDescriptorBuilder.newBuilder(family)
              .setValue("BLOOMFILTER", "ROWCOL")
              .build();
