mistakes:
  - belief: A grant adds to what the user has
    edits:
      - replace: /* mergeExistingPermissions= */ true
        with: "false"
    says: a grant replaces the actions
  - belief: A grant on the table is close enough to one on a family
    edits:
      - replace: .withFamily(family)
        with: ""
    says: wider than was asked
  - belief: A writer must also be able to read
    edits:
      - replace: withFamily(family).withActions(Action.WRITE)
        with: withFamily(family).withActions(Action.READ, Action.WRITE)
    says: wider than was asked
  - belief: A developer needs every action
    edits:
      - replace: Action.READ, Action.WRITE, Action.CREATE
        with: Action.values()
    says: wider than was asked
  - belief: CREATE implies READ and WRITE
    edits:
      - replace: Action.READ, Action.WRITE, Action.CREATE
        with: Action.CREATE
    says: No action implies another
  - belief: A permission needs no scope
    edits:
      - replace: Permission.newBuilder(namespace)
        with: Permission.newBuilder()
    says: names no namespace and no table is global
alternatives:
  - route: AccessControlClient, which leaves its own Admin open
    edits:
      - method: addAnalyst
        with: |
          try {
            org.apache.hadoop.hbase.security.access.AccessControlClient.grant(
                connection, table, user, null, null, Action.READ);
          } catch (Throwable e) {
            throw new IOException(e);
          }
