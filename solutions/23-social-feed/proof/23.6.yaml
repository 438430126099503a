mistakes:
  - belief: Every inbox entry has a post
    edits:
      - file: HBaseHomeFeed.java
        replace: |
          .filter(row -> !row.isEmpty())
        with: ""
    says: Result.getValue gives null
    rule: null-value-decoded
  - belief: One scan of the inbox fills a page
    edits:
      - file: HBaseHomeFeed.java
        replace: ids.size() < limit
        with: |
          true
    says: continue past deleted posts
  - belief: A post's time is a good timestamp for its cells
    edits:
      - file: Schema.java
        replace: new Put(Bytes.toBytes(post.id()))
        with: new Put(Bytes.toBytes(post.id()), post.time())
    says: which is in the future
    rule: future-cell-survives-delete
  - belief: A backfill with the old timestamps restores an inbox
    edits:
      - file: FanOut.java
        replace: Schema.REFERENCE, Bytes.toBytes(postId)
        with: Schema.REFERENCE, Long.MAX_VALUE - Long.parseLong(postId.substring(32, 48), 16), Bytes.toBytes(postId)
    says: even one that is written later
    rule: put-under-tombstone
  - belief: A delete can visit every follower's inbox
    edits:
      - file: HBasePostDeleter.java
        replace: posts.delete(new Delete(Bytes.toBytes(id)));
        with: |
          Result row = posts.get(new Get(Bytes.toBytes(id)));
          if (row.isEmpty()) return;
          posts.delete(new Delete(Bytes.toBytes(id)));
          try (Table inbox = schema.openTable(Schema.INBOX)) {
            inbox.delete(schema.readRelation(Schema.Relation.FOLLOWERS, Schema.decodePost(row).author()).stream()
                .map(reader -> new Delete(Bytes.toBytes(Schema.hashUser(reader) + Schema.getPosition(id)))).collect(Collectors.toList()));
          }
    says: Does the cost stay bounded
  - belief: The cursor's post can always be looked up
    edits:
      - file: HBaseTimeline.java
        replace: return Schema.buildPage(
        with: |
          if (cursor != null && new HBasePosts(schema.connection(), schema.namespace()).findPost(Schema.hashUser(author) + cursor).isEmpty()) {
            return new Page(List.of(), Optional.empty());
          }
          return Schema.buildPage(
    says: A cursor must stay valid
alternatives:
  - route: One table of wide rows, with copies of the text and an eager delete. The first 5 followers get pushes, and later ones pull
    edits:
      - file: FanOut.java
        replace: record FanOut(Schema schema) {
        with: |
          record FanOut(Schema schema) {
          static class Store {
            final Schema schema;
            Store(Connection connection, String namespace) { schema = new Schema(connection, namespace); }
            // One row for each user. Families: t timeline, h inbox, i followers, o followees,
            // s pushed followers, l pulled followees, n counter.
            static final byte[] T = {'t'}, H = {'h'}, I = {'i'}, O = {'o'}, S = {'s'}, L = {'l'}, N = {'n'};
            public void createTables() throws IOException {
              var table = TableDescriptorBuilder.newBuilder(TableName.valueOf(schema.namespace(), "user"));
              for (byte[] family : List.of(T, H, I, O, S, L, N)) table.setColumnFamily(ColumnFamilyDescriptorBuilder.of(family));
              try (Admin admin = schema.connection().getAdmin()) { admin.createTable(table.build()); }
            }
            static byte[] encode(String text) { return Bytes.toBytes(text); }
            static SocialFeed.Post decodePost(String id, byte[] text) {
              return new SocialFeed.Post(id, id.substring(48), Long.MAX_VALUE - Long.parseLong(id.substring(0, 16), 16), Bytes.toString(text));
            }
            NavigableMap<byte[], byte[]> readCells(String user, byte[] family, Filter filter) throws IOException {
              try (Table table = schema.openTable("user")) {
                Result row = table.get(new Get(encode(user)).addFamily(family).setFilter(filter));
                return row.isEmpty() ? new TreeMap<>(Bytes.BYTES_COMPARATOR) : row.getFamilyMap(family);
              }
            }
            Set<String> readNames(String user, byte[] family) throws IOException {
              return readCells(user, family, null).keySet().stream().map(Bytes::toString).collect(Collectors.toSet());
            }
            byte[] readCell(String user, byte[] family, byte[] qualifier) throws IOException {
              try (Table table = schema.openTable("user")) { return table.get(new Get(encode(user)).addColumn(family, qualifier)).value(); }
            }
            void sendBatch(List<? extends Row> actions) throws IOException {
              try (Table table = schema.openTable("user")) { table.batch(actions, new Object[actions.size()]); }
              catch (InterruptedException e) { throw new InterruptedIOException(); }
            }
            public String publishPost(String author, long time, String text) throws IOException {
              String id = "%016x".formatted(Long.MAX_VALUE - time) + UUID.randomUUID().toString().replace("-", "") + author;
              List<Put> puts = new ArrayList<>(List.of(new Put(encode(author)).addColumn(T, encode(id), encode(text))));
              for (String reader : readNames(author, S)) puts.add(new Put(encode(reader)).addColumn(H, encode(id), encode(text)));
              sendBatch(puts);
              return id;
            }
            public Optional<SocialFeed.Post> findPost(String id) throws IOException {
              return id.length() <= 48 ? Optional.empty() : Optional.ofNullable(readCell(id.substring(48), T, encode(id))).map(text -> decodePost(id, text));
            }
            public void deletePost(String id) throws IOException {
              if (id.length() <= 48) return;
              List<Delete> deletes = new ArrayList<>(List.of(new Delete(encode(id.substring(48))).addColumns(T, encode(id))));
              for (String reader : readNames(id.substring(48), S)) deletes.add(new Delete(encode(reader)).addColumns(H, encode(id)));
              sendBatch(deletes);
            }
            public void follow(String follower, String followee) throws IOException {
              if (readCell(follower, O, encode(followee)) != null) return;
              Put reader = new Put(encode(follower)).addColumn(O, encode(followee), N);
              Put author = new Put(encode(followee)).addColumn(I, encode(follower), N);
              if (readNames(followee, S).size() < 5) {
                author.addColumn(S, encode(follower), N);
                readCells(followee, T, null).forEach((id, text) -> reader.addColumn(H, id, text));
              } else {
                reader.addColumn(L, encode(followee), N);
              }
              sendBatch(List.of(reader, author, new Increment(encode(followee)).addColumn(N, N, 1)));
            }
            public void unfollow(String follower, String followee) throws IOException {
              if (readCell(follower, O, encode(followee)) == null) return;
              Delete reader = new Delete(encode(follower)).addColumns(O, encode(followee)).addColumns(L, encode(followee));
              readCells(followee, T, null).keySet().forEach(id -> reader.addColumns(H, id));
              Delete author = new Delete(encode(followee)).addColumns(I, encode(follower)).addColumns(S, encode(follower));
              sendBatch(List.of(reader, author, new Increment(encode(followee)).addColumn(N, N, -1)));
            }
            public Set<String> getFollowers(String user) throws IOException { return readNames(user, I); }
            public Set<String> getFollowees(String user) throws IOException { return readNames(user, O); }
            public long countFollowers(String user) throws IOException {
              byte[] count = readCell(user, N, N);
              return count == null ? 0 : Bytes.toLong(count);
            }
            static Filter buildFilter(String cursor, int size) {
              return new ColumnPaginationFilter(size + 1, encode(cursor == null ? "0" : cursor + "\0"));
            }
            static SocialFeed.Page buildPage(NavigableMap<byte[], byte[]> cells, int size) {
              var posts = cells.entrySet().stream().limit(size).map(cell -> decodePost(Bytes.toString(cell.getKey()), cell.getValue())).toList();
              return new SocialFeed.Page(posts, cells.size() > size ? Optional.of(posts.getLast().id()) : Optional.empty());
            }
            public SocialFeed.Page getTimeline(String author, String cursor, int size) throws IOException {
              return buildPage(readCells(author, T, buildFilter(cursor, size)), size);
            }
            public SocialFeed.Page getHomeFeed(String reader, String cursor, int size) throws IOException {
              var cells = readCells(reader, H, buildFilter(cursor, size));
              for (String author : readNames(reader, L)) cells.putAll(readCells(author, T, buildFilter(cursor, size)));
              return buildPage(cells, size);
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
