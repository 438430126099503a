mistakes:
  - belief: Creating the table before each write is harmless
    edits:
      - method: writeRow
        with: |
          createTable(tenant);
          try (Table table = connection.getTable(tenant)) {
            table.put(put);
          }
    says: come from the master
  - belief: A Table knows its own descriptor
    edits:
      - replace: Result result = table.get(new Get(row));
        with: Result result = table.get(new Get(row).addFamily(table.getDescriptor().getColumnFamilies()[0].getName()));
    says: come from the master
  - belief: tableExists is answered from a cache
    edits:
      - method: writeRow
        with: |
          try (Admin admin = connection.getAdmin(); Table table = connection.getTable(tenant)) {
            if (!admin.tableExists(tenant)) {
              createTable(tenant);
            }
            table.put(put);
          }
    says: through tableExists
    rule: meta-read-for-each-call
  - belief: A table that was missing a moment ago is still missing
    edits:
      - replace: "} catch (TableExistsException _) {"
        with: "} finally {"
    says: between your check and your createTable
  - belief: Any failure of a read means that the table is missing
    edits:
      - replace: |
          } catch (TableNotFoundException _) {
            return Optional.empty();
        with: "} catch (IOException _) { return Optional.empty();"
    says: A failed call must reach the caller
    rule: hidden-exception
alternatives:
  - route: tableExists, once for each tenant
    edits:
      - replace: private final Connection connection;
        with: private final Connection connection; private final Set<TableName> known = new HashSet<>();
      - method: writeRow
        with: |
          try (Admin admin = connection.getAdmin(); Table table = connection.getTable(tenant)) {
            if (!known.contains(tenant) && !admin.tableExists(tenant)) {
              createTable(tenant);
            }
            known.add(tenant);
            table.put(put);
          }
