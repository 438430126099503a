mistakes:
  - belief: hbase:meta sorts as plain bytes, so a prefix scan finds a table's regions
    edits:
      - replace: .withStartRow(createFirstKey(table))
        with: ""
      - replace: .withStopRow(stopRow)
        with: .setStartStopRowForPrefixScan(Bytes.toBytes(table + ","))
    says: Give each bound both commas
    rule: meta-start-row-one-comma
  - belief: Region names sort in the order of their start keys
    edits:
      - replace: return locations;
        with: |
          locations.sort(Comparator.comparing(found -> found.getRegion().getRegionName(), Bytes.BYTES_COMPARATOR));
          return locations;
    says: do not sort as plain bytes
  - belief: Every row with the table's name as its prefix is the table's
    edits:
      - replace: stopRow = Bytes.toBytes(table + " ,,")
        with: stopRow = Bytes.toBytes(table + "~,,")
    says: can be a prefix of another's
  - belief: Every region in hbase:meta is open
    edits:
      - replace: "!region.isSplit()"
        with: "true"
    says: A split parent is listed
  - belief: The nearest row whose range contains the key is its region
    edits:
      - replace: "!candidate.isSplit()"
        with: candidate.containsRow(row)
    says: That is a split parent
  - belief: A reversed scan ends at the table's first region
    edits:
      - replace: .withStopRow(createFirstKey(table))
        with: ""
    says: continues into the neighboring table's rows
  - belief: The search key needs no id
    edits:
      - replace: HConstants.NINES
        with: '""'
    says: needs a higher id
  - belief: A scanner reads only the rows that the loop takes
    edits:
      - replace: .setCaching(1)
        with: ""
    says: Use setCaching
    rule: meta-scan-fetches-ahead
  - belief: Listing all regions is a fine way to find one
    edits:
      - method: locateRow
        with: return listRegions(table).stream().filter(found -> found.getRegion().containsRow(row)).findFirst().orElseThrow();
    says: go in reverse
  - belief: A RegionLocator counts as reading hbase:meta
    edits:
      - method: locateRow
        with: |
          try (Table data = connection.getTable(table)) {
            return data.getRegionLocator().getRegionLocation(row, true);
          }
    says: Scan the Table of TableName.META_TABLE_NAME yourself
  - belief: HBase's own helper counts as reading hbase:meta
    edits:
      - method: listRegions
        with: |
          return MetaTableAccessor.getTableRegionsAndLocations(connection, table).stream()
              .map(pair -> new HRegionLocation(pair.getFirst(), pair.getSecond()))
              .toList();
    says: used MetaTableAccessor
alternatives:
  - route: A limit of five rows, and the table checked in place of a stop row
    edits:
      - replace: .withStopRow(createFirstKey(table))
        with: ""
      - replace: .setCaching(1)
        with: .setLimit(5)
      - replace: "!candidate.isSplit()"
        with: candidate.getTable().equals(table) && !candidate.isSplit() && candidate.containsRow(row)
  - route: A start row, a filter that ends the scan, and the server from info:sn
    edits:
      - replace: .withStopRow(stopRow)
        with: .setFilter(new WhileMatchFilter(new PrefixFilter(Bytes.toBytes(table + ","))))
      - replace: ServerName.valueOf(Bytes.toString(address), Bytes.toLong(startCode))
        with: ServerName.valueOf(Bytes.toString(metaRow.getValue(HConstants.CATALOG_FAMILY, Bytes.toBytes("sn"))))
