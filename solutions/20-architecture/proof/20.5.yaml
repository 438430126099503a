mistakes:
  - belief: The WAL has only what clients wrote
    edits:
      - replace: "&& !entry.getEdit().isMetaEdit()"
        with: ""
    says: isMetaEdit()
    rule: wal-marker-as-data
  - belief: The listed length of an open file is its end
    edits:
      - replace: entry != null;
        with: entry != null && reader.getPosition() <= file.getLen();
    says: with an old length
  - belief: Each table has a WAL of its own
    edits:
      - replace: entry.getKey().getTableName().equals(table) &&
        with: ""
    says: All regions of a server share its WAL
  - belief: A qualifier identifies a table
    edits:
      - replace: entry.getKey().getTableName().equals(table)
        with: Bytes.equals(entry.getKey().getTableName().getQualifier(), table.getQualifier())
    says: its namespace and its qualifier
  - belief: The WAL is the newest file
    edits:
      - replace: "FileStatus file : files"
        with: "FileStatus file : List.of(files[files.length - 1])"
    says: A WAL has several files
alternatives:
  - route: Files by the time in their names, and markers by their family
    edits:
      - replace: Arrays.sort(files);
        with: Arrays.sort(files, Comparator.comparingLong(file -> Long.parseLong(file.getPath().getName().replaceAll(".*[.]", ""))));
      - replace: "!entry.getEdit().isMetaEdit()"
        with: '!CellUtil.matchingFamily(entry.getEdit().getCells().get(0), Bytes.toBytes("METAFAMILY"))'
