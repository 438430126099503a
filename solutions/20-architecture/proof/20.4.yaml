mistakes:
  - belief: Every directory of a region that has no leading dot is a store
    edits:
      - replace: .filter(path -> !path.getName().equals(HConstants.RECOVERED_EDITS_DIR))
        with: ""
    says: is not a store
    rule: recovered-edits-as-store
  - belief: Every directory of a table is a region
    edits:
      - replace: .filter(path -> !path.getName().startsWith("."))
        with: ""
    says: begin with a dot are not regions
  - belief: Start keys sort as signed bytes
    edits:
      - replace: Bytes.BYTES_COMPARATOR
        with: Arrays::compare
    says: unsigned bytes
  - belief: A table's name always has its namespace
    edits:
      - replace: table.getNamespaceAsString() + "/" + table.getQualifierAsString()
        with: table.getNameAsString().replace(':', '/')
    says: also in the namespace 'default'
  - belief: A store exists only once it has a file
    edits:
      - replace: stores.add(new
        with: if (fileCount > 0) stores.add(new
    says: no file until a flush
alternatives:
  - route: HBase's own helpers for the directories
    edits:
      - replace: listDataDirectories(tableDirectory)
        with: org.apache.hadoop.hbase.util.FSUtils.getRegionDirs(fileSystem, fileSystem.getFileStatus(tableDirectory).getPath())
      - replace: listDataDirectories(regionDirectory)
        with: org.apache.hadoop.hbase.util.FSUtils.getFamilyDirs(fileSystem, regionDirectory)
      - replace: readRegionInfo(regionDirectory);
        with: org.apache.hadoop.hbase.regionserver.HRegionFileSystem.loadRegionInfoFileContent(fileSystem, regionDirectory);
      - replace: fileSystem.listStatus(storeDirectory).length
        with: (int) fileSystem.getContentSummary(storeDirectory).getFileCount()
