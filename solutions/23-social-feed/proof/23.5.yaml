mistakes:
  - belief: Fan-out on write suits every account
    edits:
      - file: FanOut.java
        replace: MAX_PUSHED_FOLLOWERS = 20
        with: MAX_PUSHED_FOLLOWERS = Integer.MAX_VALUE
    says: Does fan-out on write stop at a threshold
  - belief: Fan-out on read suits every account
    edits:
      - file: FanOut.java
        replace: MAX_PUSHED_FOLLOWERS = 20
        with: MAX_PUSHED_FOLLOWERS = 0
    says: the budget is
  - belief: An account with five followers can be pulled
    edits:
      - file: FanOut.java
        replace: MAX_PUSHED_FOLLOWERS = 20
        with: MAX_PUSHED_FOLLOWERS = 4
    says: |
      0 of them popular
  - belief: Every call of follow adds a follower
    edits:
      - file: HBaseFollows.java
        replace: graph.checkAndMutate(putIfAbsent).isSuccess()
        with: graph.checkAndMutate(putIfAbsent) != null
    says: A repeated follow or unfollow changes nothing
  - belief: A get and a put can maintain a counter
    edits:
      - file: HBaseFollows.java
        replace: return graph.incrementColumnValue(Schema.buildUserKey(user), Schema.FAMILY, Schema.FOLLOWER_COUNT, amount);
        with: |
          byte[] stored = graph.get(new Get(Schema.buildUserKey(user))).getValue(Schema.FAMILY, Schema.FOLLOWER_COUNT);
          long count = amount + (stored == null ? 0 : Bytes.toLong(stored));
          graph.put(new Put(Schema.buildUserKey(user)).addColumn(Schema.FAMILY, Schema.FOLLOWER_COUNT, Bytes.toBytes(count)));
          return count;
    says: loses a concurrent update
  - belief: Listing the followers is a cheap way to count them
    edits:
      - with: return schema.readRelation(Schema.Relation.FOLLOWERS, user).size();
    says: maintain the count
  - belief: A post is either in the inbox or pulled
    edits:
      - file: HBaseHomeFeed.java
        replace: Comparator.comparing(post -> Schema.getPosition(post.id()))
        with: Comparator.comparing((Post post) -> Schema.getPosition(post.id())).thenComparing((_, _) -> 1)
    says: does the merge drop the duplicate
  - belief: Only new followers need to pull
    edits:
      - file: FanOut.java
        replace: schema.readRelation(Relation.FOLLOWERS, author).stream().map(reader -> Relation
        with: Stream.<String>empty().map(reader -> Relation
    says: crosses your threshold
  - belief: The current follower count tells a reader whether to pull
    edits:
      - file: HBaseHomeFeed.java
        replace: posts.addAll(schema.readTimeline(author, cursor, size + 1));
        with: |
          if (new HBaseFollowerCounter(schema.connection(), schema.namespace()).countFollowers(author) > 20) {
            posts.addAll(schema.readTimeline(author, cursor, size + 1));
          }
    says: crosses your threshold
  - belief: A popular account's posts are in no inbox
    edits:
      - file: FanOut.java
        replace: inbox.delete(deletes);
        with: if (!isPopular(author)) inbox.delete(deletes);
    says: The reader has unfollowed this author
alternatives:
  - route: One tall table with delimited keys, numbered posts and reversed scans. Readers skip stale entries, and an account below 40 followers goes back to push
    edits:
      - file: FanOut.java
        replace: record FanOut(Schema schema) {
        with: |
          record FanOut(Schema schema) {
          static class Store {
            final Schema schema;
            Store(Connection connection, String namespace) { schema = new Schema(connection, namespace); }
            // Keys are a kind, a user and a suffix, each ended by a zero byte. Kinds: p post, t timeline,
            // h inbox, i follower, o followee, n counter, s pulled accounts.
            static final byte[] F = {'f'};
            static final int THRESHOLD = 40;
            public void createTables() throws IOException {
              try (Admin admin = schema.connection().getAdmin()) {
                admin.createTable(TableDescriptorBuilder.newBuilder(TableName.valueOf(schema.namespace(), "all"))
                    .setColumnFamily(ColumnFamilyDescriptorBuilder.of(F)).build(), Bytes.toByteArrays(new String[] {"i", "p"}));
              }
            }
            static byte[] buildKey(String... parts) { return Bytes.toBytes(String.join("\0", parts)); }
            static Put buildPut(String value, String... key) { return new Put(buildKey(key)).addColumn(F, F, Bytes.toBytes(value)); }
            void putAll(List<Put> puts) throws IOException {
              try (BufferedMutator mutator = schema.connection().getBufferedMutator(TableName.valueOf(schema.namespace(), "all"))) { mutator.mutate(puts); }
            }
            List<String> readValues(Stream<byte[]> keys) throws IOException {
              try (Table table = schema.openTable("all")) {
                return Stream.of(table.get(keys.map(Get::new).toList())).map(row -> row.isEmpty() ? "" : Bytes.toString(row.value())).toList();
              }
            }
            String readValue(String... key) throws IOException { return readValues(Stream.of(buildKey(key))).getFirst(); }
            long addToCounter(String user, long amount) throws IOException {
              try (Table table = schema.openTable("all")) { return table.incrementColumnValue(buildKey("n", user), F, F, amount); }
            }
            List<String> scanBackward(String kind, String user, String before, int limit) throws IOException {
              Scan scan = new Scan().setReversed(true).withStopRow(buildKey(kind, user, "")).setLimit(limit)
                  .withStartRow(before == null ? buildKey(kind, user + "\1") : buildKey(kind, user, before), false);
              return schema.scanRows("all", scan).stream().map(row -> Bytes.toString(row.value())).toList();
            }
            Set<String> readSet(String kind, String user) throws IOException {
              return scanBackward(kind, user, null, Integer.MAX_VALUE).stream().filter(value -> !value.isEmpty()).collect(Collectors.toSet());
            }
            static SocialFeed.Post decodePost(String value) {
              String[] fields = value.split("\0", -1);
              return new SocialFeed.Post(fields[0], fields[1], Long.parseLong(fields[2]), fields[3]);
            }
            static String getPosition(SocialFeed.Post post) { return "%013d-%s".formatted(post.time(), post.id()); }
            public String publishPost(String author, long time, String text) throws IOException {
              String id = "" + addToCounter("", 1);
              String value = String.join("\0", id, author, "" + time, text);
              String position = getPosition(decodePost(value));
              List<Put> puts = new ArrayList<>(List.of(buildPut(value, "p", id), buildPut(position, "t", author, position)));
              if (countFollowers(author) <= THRESHOLD) {
                for (String reader : scanBackward("i", author, null, Integer.MAX_VALUE)) puts.add(buildPut(position, "h", reader, position));
              }
              putAll(puts);
              return id;
            }
            public Optional<SocialFeed.Post> findPost(String id) throws IOException {
              return Optional.of(readValue("p", id)).filter(value -> !value.isEmpty()).map(Store::decodePost);
            }
            public void deletePost(String id) throws IOException { putAll(List.of(buildPut("", "p", id))); }
            void backfillInboxes(Collection<String> readers, String author) throws IOException {
              List<Put> puts = new ArrayList<>();
              for (String position : readSet("t", author)) for (String reader : readers) puts.add(buildPut(position, "h", reader, position));
              putAll(puts);
            }
            public void follow(String follower, String followee) throws IOException {
              if (!readValue("o", follower, followee).isEmpty()) return;
              putAll(List.of(buildPut(followee, "o", follower, followee), buildPut(follower, "i", followee, follower)));
              if (addToCounter(followee, 1) > THRESHOLD) putAll(List.of(buildPut(followee, "s", "", followee)));
              else backfillInboxes(List.of(follower), followee);
            }
            public void unfollow(String follower, String followee) throws IOException {
              if (readValue("o", follower, followee).isEmpty()) return;
              putAll(List.of(buildPut("", "o", follower, followee)));
              try (Table table = schema.openTable("all")) { table.delete(new Delete(buildKey("i", followee, follower))); }
              if (addToCounter(followee, -1) == THRESHOLD) {
                backfillInboxes(getFollowers(followee), followee);
                putAll(List.of(buildPut("", "s", "", followee)));
              }
            }
            public Set<String> getFollowers(String user) throws IOException { return readSet("i", user); }
            public Set<String> getFollowees(String user) throws IOException { return readSet("o", user); }
            public long countFollowers(String user) throws IOException {
              try (Table table = schema.openTable("all")) {
                Result row = table.get(new Get(buildKey("n", user)));
                return row.isEmpty() ? 0 : Bytes.toLong(row.value());
              }
            }
            List<SocialFeed.Post> readLivePosts(String kind, String user, String cursor, int limit) throws IOException {
              List<SocialFeed.Post> live = new ArrayList<>();
              while (live.size() < limit) {
                List<String> positions = scanBackward(kind, user, cursor, limit);
                var posts = readValues(positions.stream().map(position -> buildKey("p", position.substring(14)))).stream()
                    .filter(value -> !value.isEmpty()).map(Store::decodePost).toList();
                var followees = kind.equals("h") ? readValues(posts.stream().map(post -> buildKey("o", user, post.author()))) : List.of(user);
                posts.stream().filter(post -> followees.contains(post.author())).forEach(live::add);
                if (positions.size() < limit) break;
                cursor = positions.getLast();
              }
              return live;
            }
            static SocialFeed.Page buildPage(List<SocialFeed.Post> all, int size) {
              var posts = all.stream().distinct().sorted(Comparator.comparing(Store::getPosition).reversed()).toList();
              return posts.size() > size ? new SocialFeed.Page(posts.subList(0, size), Optional.of(getPosition(posts.get(size - 1)))) : new SocialFeed.Page(posts, Optional.empty());
            }
            public SocialFeed.Page getTimeline(String author, String cursor, int size) throws IOException {
              return buildPage(readLivePosts("t", author, cursor, size + 1), size);
            }
            public SocialFeed.Page getHomeFeed(String reader, String cursor, int size) throws IOException {
              var posts = readLivePosts("h", reader, cursor, size + 1);
              for (String author : readSet("s", "")) {
                if (!readValue("o", reader, author).isEmpty()) posts.addAll(readLivePosts("t", author, cursor, size + 1));
              }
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
