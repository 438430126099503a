mistakes:
  - belief: An HFileScanner starts before the first cell, as an Iterator does
    edits:
      - replace: for (boolean hasCell = scanner.seekTo(); hasCell; hasCell = scanner.next())
        with: |
          scanner.seekTo();
          while (scanner.next())
    says: the scanner is on the first
  - belief: getRowArray is a cell's row key
    edits:
      - replace: CellUtil.cloneRow(cell)
        with: cell.getRowArray()
    says: uses the whole array
    rule: cell-backing-array
  - belief: Every file names its Bloom filter
    edits:
      - replace: "bloomType == null ? BloomType.NONE :"
        with: ""
    says: has no BLOOM_FILTER_TYPE
  - belief: The cells must be read to be counted
    edits:
      - replace: reader.getEntries()
        with: listKeys(file).size()
    says: A scanner reads data blocks
  - belief: A reader needs no closing
    edits:
      - replace: try (HFile.Reader reader = HFile.createReader(fileSystem, file, configuration)) {
        with: |
          HFile.Reader reader = HFile.createReader(fileSystem, file, configuration);
          {
    says: holds its file open
alternatives:
  - route: The trailer, whole keys and HBase's constant
    edits:
      - replace: reader.getEntries()
        with: reader.getTrailer().getEntryCount()
      - replace: reader.getFirstRowKey().orElseThrow()
        with: CellUtil.cloneRow(reader.getFirstKey().get())
      - replace: get(BLOOM_FILTER_TYPE)
        with: get(org.apache.hadoop.hbase.regionserver.HStoreFile.BLOOM_FILTER_TYPE_KEY)
  - route: Positional reads, with a scanner that is not closed
    edits:
      - method: listKeys
        with: |
          List<Key> keys = new ArrayList<>();
          try (var reader = HFile.createReader(fileSystem, file, new org.apache.hadoop.hbase.io.hfile.CacheConfig(configuration), true, configuration)) {
            HFileScanner scanner = reader.getScanner(configuration, true, true);
            if (scanner.seekTo()) {
              do {
                Cell cell = scanner.getCell();
                keys.add(new Key(
                    Bytes.toString(cell.getRowArray(), cell.getRowOffset(), cell.getRowLength()),
                    new String(CellUtil.cloneQualifier(cell), StandardCharsets.UTF_8),
                    cell.getTimestamp(), cell.getType()));
              } while (scanner.next());
            }
          }
          return keys;
