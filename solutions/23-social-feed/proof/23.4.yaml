mistakes:
  - belief: A scan for each followee is cheap enough
    edits:
      - file: HBaseHomeFeed.java
        replace: Relation.POPULAR_FOLLOWEES
        with: Relation.FOLLOWEES
    says: RPCs; the budget is 10
  - belief: A follow affects only later posts
    edits:
      - file: FanOut.java
        replace: putEntries(readPostIds(author).stream().map(id -> buildEntry(reader, id)).toList());
        with: ""
    says: Does follow add all earlier posts
  - belief: The newest 20 posts are enough for a backfill
    edits:
      - file: FanOut.java
        replace: readPostIds(author).stream().map(
        with: readPostIds(author).stream().limit(20).map(
    says: Does follow add all earlier posts
  - belief: An unfollow affects only later posts
    edits:
      - file: FanOut.java
        replace: inbox.delete(deletes);
        with: ""
    says: The reader has unfollowed this author
  - belief: A reader and a time identify an inbox entry
    edits:
      - file: FanOut.java
        replace: Schema.getPosition(postId)
        with: Schema.getPosition(postId).substring(0, 16)
    says: under a key of its own
  - belief: A post's time is a good timestamp for its inbox entry
    edits:
      - file: FanOut.java
        replace: Schema.REFERENCE, Bytes.toBytes(postId)
        with: Schema.REFERENCE, Long.MAX_VALUE - Long.parseLong(postId.substring(32, 48), 16), Bytes.toBytes(postId)
    says: which is in the future
    rule: future-cell-survives-delete
  - belief: A put after a delete of the same timestamp is visible
    edits:
      - file: FanOut.java
        replace: Schema.REFERENCE, Bytes.toBytes(postId)
        with: Schema.REFERENCE, Long.MAX_VALUE - Long.parseLong(postId.substring(32, 48), 16), Bytes.toBytes(postId)
      - file: FanOut.java
        replace: new Delete(buildEntryKey(reader, postId))
        with: new Delete(buildEntryKey(reader, postId), Long.MAX_VALUE - Long.parseLong(postId.substring(32, 48), 16))
    says: even one that is written later
    rule: put-under-tombstone
  - belief: One scan of all posts can be filtered by followee
    edits:
      - with: |
          Set<String> followees = schema.readRelation(Relation.FOLLOWEES, reader);
          return Schema.buildPage(schema.scanRows(Schema.POSTS, new Scan()).stream().map(Schema::decodePost)
              .filter(post -> followees.contains(post.author()) && (cursor == null || Schema.getPosition(post.id()).compareTo(cursor) > 0))
              .sorted(Comparator.comparing(post -> Schema.getPosition(post.id()))).toList(), size);
    says: Selecting rows on the client
    rule: selection-on-client
  - belief: Every page can read the list of followees
    edits:
      - file: HBaseHomeFeed.java
        replace: return Schema.buildPage(
        with: |
          Set<String> followees = schema.readRelation(Relation.FOLLOWEES, reader);
          posts.removeIf(post -> !followees.contains(post.author()));
          return Schema.buildPage(
    says: a page reads nothing for each such account
alternatives:
  - route: Fan-out on write for every account
    edits:
      - file: FanOut.java
        replace: MAX_PUSHED_FOLLOWERS = 20
        with: MAX_PUSHED_FOLLOWERS = Integer.MAX_VALUE
  - route: Each list is the versions of one cell, with the post's time in the timestamp
    edits:
      - file: FanOut.java
        replace: record FanOut(Schema schema) {
        with: |
          record FanOut(Schema schema) {
          static class Store {
            final Schema schema;
            Store(Connection connection, String namespace) { schema = new Schema(connection, namespace); }
            // A list is the versions of one cell. A timestamp is the time and a sequence number, and is the
            // post's id. Versions are never deleted, since a tombstone would hide the next backfill.
            static final byte[] V = {'v'}, I = {'i'}, O = {'o'}, L = {'l'}, N = {'n'}, T = {'t'}, H = {'h'};
            public void createTables() throws IOException {
              var users = TableDescriptorBuilder.newBuilder(TableName.valueOf(schema.namespace(), "user"))
                  .setColumnFamily(ColumnFamilyDescriptorBuilder.newBuilder(V).setMaxVersions(Integer.MAX_VALUE).build());
              for (byte[] family : List.of(I, O, L, N)) users.setColumnFamily(ColumnFamilyDescriptorBuilder.of(family));
              try (Admin admin = schema.connection().getAdmin()) {
                admin.createTable(users.build());
                admin.createTable(TableDescriptorBuilder.newBuilder(TableName.valueOf(schema.namespace(), "post"))
                    .setColumnFamily(ColumnFamilyDescriptorBuilder.of(N)).build());
              }
            }
            static byte[] encode(String text) { return Bytes.toBytes(text); }
            List<Cell> readCells(Get get) throws IOException {
              try (Table users = schema.openTable("user")) { return List.of(users.get(get).rawCells()); }
            }
            Set<String> readNames(String user, byte[] family) throws IOException {
              return readCells(new Get(encode(user)).addFamily(family)).stream().map(cell -> Bytes.toString(CellUtil.cloneQualifier(cell))).collect(Collectors.toSet());
            }
            boolean hasCell(String user, byte[] family, byte[] qualifier) throws IOException {
              return !readCells(new Get(encode(user)).addColumn(family, qualifier)).isEmpty();
            }
            public String publishPost(String author, long time, String text) throws IOException {
              try (Table users = schema.openTable("user"); Table posts = schema.openTable("post")) {
                long id = (time << 20) + users.incrementColumnValue(new byte[] {0}, N, N, 1);
                posts.put(new Put(encode("" + id)).addColumn(N, N, encode(author)).addColumn(N, T, encode(text)));
                List<Put> puts = new ArrayList<>(List.of(new Put(encode(author)).addColumn(V, T, id, encode(author))));
                if (!hasCell(author, N, L)) {
                  for (String reader : getFollowers(author)) puts.add(new Put(encode(reader)).addColumn(V, H, id, encode(author)));
                }
                users.put(puts);
                return "" + id;
              }
            }
            List<SocialFeed.Post> findPosts(Stream<String> ids) throws IOException {
              try (Table posts = schema.openTable("post")) {
                return Stream.of(posts.get(ids.map(id -> new Get(encode(id))).toList())).filter(row -> !row.isEmpty()).map(row -> {
                  String id = Bytes.toString(row.getRow());
                  return new SocialFeed.Post(id, Bytes.toString(row.getValue(N, N)), Long.parseLong(id) >> 20, Bytes.toString(row.getValue(N, T)));
                }).toList();
              }
            }
            public Optional<SocialFeed.Post> findPost(String id) throws IOException { return findPosts(Stream.of(id)).stream().findFirst(); }
            public void deletePost(String id) throws IOException {
              try (Table posts = schema.openTable("post")) { posts.delete(new Delete(encode(id))); }
            }
            public void follow(String follower, String followee) throws IOException {
              if (hasCell(follower, O, encode(followee))) return;
              try (Table users = schema.openTable("user")) {
                users.put(new Put(encode(followee)).addColumn(I, encode(follower), N));
                Put reader = new Put(encode(follower)).addColumn(O, encode(followee), N);
                if (users.incrementColumnValue(encode(followee), N, N, 1) > 10 && !hasCell(followee, N, L)) {
                  for (String user : getFollowers(followee)) users.put(new Put(encode(user)).addColumn(L, encode(followee), N));
                  users.put(new Put(encode(followee)).addColumn(N, L, N));
                } else if (hasCell(followee, N, L)) {
                  reader.addColumn(L, encode(followee), N);
                } else {
                  for (Cell cell : readCells(new Get(encode(followee)).addColumn(V, T).readAllVersions())) reader.addColumn(V, H, cell.getTimestamp(), encode(followee));
                }
                users.put(reader);
              }
            }
            public void unfollow(String follower, String followee) throws IOException {
              if (!hasCell(follower, O, encode(followee))) return;
              try (Table users = schema.openTable("user")) {
                users.delete(new Delete(encode(follower)).addColumns(O, encode(followee)).addColumns(L, encode(followee)));
                users.delete(new Delete(encode(followee)).addColumns(I, encode(follower)));
                users.incrementColumnValue(encode(followee), N, N, -1);
              }
            }
            public Set<String> getFollowers(String user) throws IOException { return readNames(user, I); }
            public Set<String> getFollowees(String user) throws IOException { return readNames(user, O); }
            public long countFollowers(String user) throws IOException {
              return readCells(new Get(encode(user)).addColumn(N, N)).stream().mapToLong(cell -> Bytes.toLong(CellUtil.cloneValue(cell))).sum();
            }
            List<SocialFeed.Post> readLivePosts(String user, byte[] list, String cursor, int limit) throws IOException {
              List<SocialFeed.Post> live = new ArrayList<>();
              long end = cursor == null ? Long.MAX_VALUE : Long.parseLong(cursor);
              while (live.size() < limit) {
                List<Cell> cells = readCells(new Get(encode(user)).addColumn(V, list).setTimeRange(0, end).readVersions(limit));
                if (cells.isEmpty()) break;
                Set<String> authors = Set.of(user);
                if (list == H) {
                  Get relations = new Get(encode(user));
                  cells.forEach(cell -> relations.addColumn(O, CellUtil.cloneValue(cell)));
                  authors = readCells(relations).stream().map(cell -> Bytes.toString(CellUtil.cloneQualifier(cell))).collect(Collectors.toSet());
                }
                for (var post : findPosts(cells.stream().map(cell -> "" + cell.getTimestamp()))) if (authors.contains(post.author())) live.add(post);
                end = cells.getLast().getTimestamp();
              }
              return live;
            }
            static SocialFeed.Page buildPage(List<SocialFeed.Post> all, int size) {
              var posts = all.stream().distinct().sorted(Comparator.comparingLong(post -> -Long.parseLong(post.id()))).toList();
              return posts.size() > size ? new SocialFeed.Page(posts.subList(0, size), Optional.of(posts.get(size - 1).id())) : new SocialFeed.Page(posts, Optional.empty());
            }
            public SocialFeed.Page getTimeline(String author, String cursor, int size) throws IOException {
              return buildPage(readLivePosts(author, T, cursor, size + 1), size);
            }
            public SocialFeed.Page getHomeFeed(String reader, String cursor, int size) throws IOException {
              var posts = readLivePosts(reader, H, cursor, size + 1);
              for (String author : readNames(reader, L)) posts.addAll(readLivePosts(author, T, cursor, size + 1));
              return buildPage(posts, size);
            }
          }
      - file: HBasePosts.java
        replace: implements SocialFeed.Posts { private final Schema schema; public HBasePosts(
        with: |
          extends FanOut.Store implements SocialFeed.Posts {
            public HBasePosts(Connection connection, String namespace) { super(connection, namespace); }
          }
          class UnusedPosts implements SocialFeed.Posts { private final Schema schema; UnusedPosts(
      - file: HBaseFollows.java
        replace: implements SocialFeed.Follows { private final Schema schema; public HBaseFollows(
        with: |
          extends FanOut.Store implements SocialFeed.Follows {
            public HBaseFollows(Connection connection, String namespace) { super(connection, namespace); }
          }
          class UnusedFollows implements SocialFeed.Follows { private final Schema schema; UnusedFollows(
      - file: HBaseTimeline.java
        replace: implements SocialFeed.Timeline { private final Schema schema; public HBaseTimeline(
        with: |
          extends FanOut.Store implements SocialFeed.Timeline {
            public HBaseTimeline(Connection connection, String namespace) { super(connection, namespace); }
          }
          class UnusedTimeline implements SocialFeed.Timeline { private final Schema schema; UnusedTimeline(
      - file: HBaseHomeFeed.java
        replace: implements SocialFeed.HomeFeed { private final Schema schema; public HBaseHomeFeed(
        with: |
          extends FanOut.Store implements SocialFeed.HomeFeed {
            public HBaseHomeFeed(Connection connection, String namespace) { super(connection, namespace); }
          }
          class UnusedHomeFeed implements SocialFeed.HomeFeed { private final Schema schema; UnusedHomeFeed(
      - file: HBaseFollowerCounter.java
        replace: implements SocialFeed.FollowerCounter { private final Schema schema; public HBaseFollowerCounter(
        with: |
          extends FanOut.Store implements SocialFeed.FollowerCounter {
            public HBaseFollowerCounter(Connection connection, String namespace) { super(connection, namespace); }
          }
          class UnusedFollowerCounter implements SocialFeed.FollowerCounter { private final Schema schema; UnusedFollowerCounter(
      - file: HBasePostDeleter.java
        replace: implements SocialFeed.PostDeleter { private final Schema schema; public HBasePostDeleter(
        with: |
          extends FanOut.Store implements SocialFeed.PostDeleter {
            public HBasePostDeleter(Connection connection, String namespace) { super(connection, namespace); }
          }
          class UnusedPostDeleter implements SocialFeed.PostDeleter { private final Schema schema; UnusedPostDeleter(
