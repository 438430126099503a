mistakes:
  - belief: A revoke on the namespace cascades to its tables
    edits:
      - replace: revokeEntries(admin, user, GetUserPermissionsRequest.newBuilder(table));
        with: ""
    says: a revoke removes only the one that it names
  - belief: A revoke on a table cascades to its families
    edits:
      - replace: revokeEntries(admin, user, GetUserPermissionsRequest.newBuilder(table));
        with: |
          admin.revoke(new UserPermission(user,
              org.apache.hadoop.hbase.security.access.Permission.newBuilder(table).build()));
    says: a revoke removes only the one that it names
  - belief: The list has only this user's entries
    edits:
      - replace: entry.getUser().equals(user)
        with: "true"
    says: every user's entries
  - belief: Entries can be revoked in any order
    edits:
      - replace: admin.getUserPermissions(scope.build())
        with: admin.getUserPermissions(scope.build()).reversed()
    says: in the order of the list
  - belief: A prefix pattern selects one namespace's tables
    edits:
      - replace: admin.listTableNamesByNamespace(namespace)
        with: admin.listTableNames(java.util.regex.Pattern.compile(namespace + ".*"))
    says: only the tables of the namespace
alternatives:
  - route: The server filters by user, and each revoke has no actions
    edits:
      - replace: admin.getUserPermissions(scope.build())
        with: admin.getUserPermissions(scope.withUserName(user).build()).reversed()
      - replace: admin.revoke(entry);
        with: |
          admin.revoke(new UserPermission(user,
              entry.getPermission() instanceof org.apache.hadoop.hbase.security.access.TablePermission scoped
                  ? org.apache.hadoop.hbase.security.access.Permission.newBuilder(scoped.getTableName())
                      .withFamily(scoped.getFamily()).withQualifier(scoped.getQualifier()).build()
                  : entry.getPermission()));
