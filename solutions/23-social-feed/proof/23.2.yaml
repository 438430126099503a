mistakes:
  - belief: One direction is enough to delete
    edits:
      - file: HBaseFollows.java
        replace: graph.delete(new Delete(Relation.FOLLOWERS.buildKey(followee, follower)));
        with: ""
    says: Does unfollow update both directions
  - belief: No user id contains the delimiter
    edits:
      - file: Schema.java
        replace: hashUser(user) + code
        with: code + user + "#"
    says: can hold any printable delimiter
  - belief: A hashCode identifies a user
    edits:
      - file: Schema.java
        replace: MD5Hash.getMD5AsHex(Bytes.toBytes(user))
        with: |
          "%032x".formatted(user.hashCode())
    says: Does the read select only this user
  - belief: A list in one cell can be read, changed and put back
    edits:
      - method: follow
        with: |
          updateList("o" + follower, followee, true);
          updateList("i" + followee, follower, true);
      - method: unfollow
        with: |
          updateList("o" + follower, followee, false);
          updateList("i" + followee, follower, false);
      - method: getFollowers
        with: return decodeList(readList("i" + user));
      - method: getFollowees
        with: return decodeList(readList("o" + user));
      - file: HBaseFollows.java
        replace: private final Schema schema;
        with: |
          private final Schema schema;
          byte[] readList(String key) throws IOException {
            try (Table graph = schema.openTable(Schema.GRAPH)) { return graph.get(new Get(Bytes.toBytes(key))).value(); }
          }
          static Set<String> decodeList(byte[] list) {
            return list == null ? new HashSet<>() : Bytes.toString(list).lines().skip(1).collect(Collectors.toSet());
          }
          void updateList(String key, String member, boolean isMember) throws IOException {
            byte[] list = readList(key);
            Set<String> members = decodeList(list);
            if (isMember) members.add(member); else members.remove(member);
            Put put = new Put(Bytes.toBytes(key)).addColumn(Schema.FAMILY, Schema.REFERENCE, Bytes.toBytes("\n" + String.join("\n", members)));
            try (Table graph = schema.openTable(Schema.GRAPH)) {
              graph.put(put);
            }
          }
    says: Can an update be lost
  - belief: A scan of all followees finds the followers
    edits:
      - method: getFollowers
        with: |
          Set<String> followers = new HashSet<>();
          for (Result row : schema.scanRows(Schema.GRAPH, new Scan())) {
            if (Bytes.startsWith(row.getRow(), Relation.FOLLOWERS.buildPrefix(user))) followers.add(Bytes.toString(row.value()));
          }
          return followers;
    says: Selecting rows on the client
    rule: selection-on-client
  - belief: A put after a delete is visible, whatever its timestamp
    edits:
      - file: Schema.java
        replace: REFERENCE, Bytes.toBytes(member)
        with: REFERENCE, 1L, Bytes.toBytes(member)
    says: A follow after an unfollow is missing
alternatives:
  - route: A list in one cell, with compare-and-set
    edits:
      - method: follow
        with: |
          updateList("o" + follower, followee, true);
          updateList("i" + followee, follower, true);
      - method: unfollow
        with: |
          updateList("o" + follower, followee, false);
          updateList("i" + followee, follower, false);
      - method: getFollowers
        with: return decodeList(readList("i" + user));
      - method: getFollowees
        with: return decodeList(readList("o" + user));
      - file: HBaseFollows.java
        replace: private final Schema schema;
        with: |
          private final Schema schema;
          byte[] readList(String key) throws IOException {
            try (Table graph = schema.openTable(Schema.GRAPH)) { return graph.get(new Get(Bytes.toBytes(key))).value(); }
          }
          static Set<String> decodeList(byte[] list) {
            return list == null ? new HashSet<>() : Bytes.toString(list).lines().skip(1).collect(Collectors.toSet());
          }
          void updateList(String key, String member, boolean isMember) throws IOException {
            byte[] list = readList(key);
            Set<String> members = decodeList(list);
            if (isMember) members.add(member); else members.remove(member);
            Put put = new Put(Bytes.toBytes(key)).addColumn(Schema.FAMILY, Schema.REFERENCE, Bytes.toBytes("\n" + String.join("\n", members)));
            try (Table graph = schema.openTable(Schema.GRAPH)) {
              var request = CheckAndMutate.newBuilder(put.getRow());
              request = list == null ? request.ifNotExists(Schema.FAMILY, Schema.REFERENCE) : request.ifEquals(Schema.FAMILY, Schema.REFERENCE, list);
              if (!graph.checkAndMutate(request.build(put)).isSuccess()) updateList(key, member, isMember);
            }
          }
