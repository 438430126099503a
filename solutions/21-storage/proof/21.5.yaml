mistakes:
  - belief: A scan does not use the block cache
    edits:
      - replace: .setCacheBlocks(false)
        with: ""
    says: with block caching on
    rule: scan-fills-block-cache
  - belief: setCaching controls the block cache
    edits:
      - replace: setCacheBlocks(false)
        with: setCaching(1)
    says: setCaching only sets the number of rows
    rule: scan-fills-block-cache
  - belief: The block cache is spared if no read uses it
    edits:
      - replace: new Get(Bytes.toBytes(id))
        with: new Get(Bytes.toBytes(id)).setCacheBlocks(false)
    says: findBody must let the server cache
  - belief: A scan that returns only keys loads no values
    edits:
      - replace: setCacheBlocks(false)
        with: setFilter(new KeyOnlyFilter(true))
      - replace: row.getColumnLatestCell(FAMILY, BODY).getValueLength()
        with: Bytes.toInt(row.value())
    says: with block caching on
    rule: scan-fills-block-cache
alternatives:
  - route: The server sends only lengths, and a scan of one row finds an article
    edits:
      - replace: setCacheBlocks(false)
        with: setCacheBlocks(false).setFilter(new KeyOnlyFilter(true))
      - replace: row.getColumnLatestCell(FAMILY, BODY).getValueLength()
        with: Bytes.toInt(row.value())
      - method: findBody
        with: |
          byte[] key = Bytes.toBytes(id);
          try (ResultScanner scanner = table.getScanner(new Scan().withStartRow(key).withStopRow(key, true))) {
            return Optional.ofNullable(scanner.next()).map(row -> Bytes.toString(row.value()));
          }
