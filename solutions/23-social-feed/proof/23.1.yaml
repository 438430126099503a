mistakes:
  - belief: An author and a time identify a post
    edits:
      - file: Schema.java
        replace: HEX.toHexDigits(ThreadLocalRandom.current().nextLong())
        with: |
          ""
    says: Does each post get an id of its own
  - belief: A static counter gives unique ids
    edits:
      - file: Schema.java
        replace: HEX.toHexDigits(ThreadLocalRandom.current().nextLong())
        with: HEX.toHexDigits(++lastId)
      - file: Schema.java
        replace: private static final int HASH_LENGTH = 32;
        with: |
          private static final int HASH_LENGTH = 32;
          private static long lastId;
    says: reset by a restart
  - belief: A time fits in an int
    edits:
      - file: Schema.java
        replace: Bytes.toBytes(post.time())
        with: Bytes.toBytes((long) (int) post.time())
    says: a time needs a long
  - belief: White space around a text does not matter
    edits:
      - file: Schema.java
        replace: Bytes.toBytes(post.text())
        with: Bytes.toBytes(post.text().strip())
    says: Does every field come back as it was passed
  - belief: A filter finds a row as cheaply as a Get
    edits:
      - file: HBasePosts.java
        replace: Result row = posts.get(new Get(Bytes.toBytes(id)));
        with: |
          Scan scan = new Scan().setFilter(new RowFilter(CompareOperator.EQUAL, new BinaryComparator(Bytes.toBytes(id))));
          Result row = schema.scanRows(Schema.POSTS, scan).stream().findFirst().orElse(Result.EMPTY_RESULT);
    says: rows; the budget is 5
    rule: filter-instead-of-range
  - belief: Printing an exception handles it
    edits:
      - file: HBasePosts.java
        replace: author, time, text))); }
        with: |
          author, time, text)));
          } catch (IOException e) {
            e.printStackTrace();
          }
    says: catches IOException and continues
    rule: hidden-exception
alternatives:
  - route: A UUID for a key, and no fan-out yet
    edits:
      - file: HBasePosts.java
        replace: Schema.generatePostId(author, time)
        with: UUID.randomUUID().toString()
      - file: HBasePosts.java
        replace: new FanOut(schema).pushPost(author, id);
        with: ""
