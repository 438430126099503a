mistakes:
  - belief: A static field survives a restart
    edits:
      - method: add
        with: return ++count;
      - method: read
        with: return count;
      - replace: private final TableName name;
        with: private final TableName name; private static long count;
    says: The count is not in the table
  - belief: Any family will do
    edits:
      - replace: Bytes.toBytes("f")
        with: Bytes.toBytes("g")
    says: The family is f
alternatives:
  - route: Another row key
    edits:
      - replace: '"visits"'
        with: '"count"'
  - route: The JDK's encoder
    edits:
      - replace: Bytes.toBytes("f")
        with: '"f".getBytes(StandardCharsets.UTF_8)'
