mistakes:
  - belief: Keys with a time sort newest first
    edits:
      - file: Schema.java
        replace: HEX.toHexDigits(Long.MAX_VALUE - time)
        with: HEX.toHexDigits(time)
    says: not newest first
  - belief: A time is enough for a cursor
    edits:
      - file: Schema.java
        replace: Optional.of(getPosition(posts.get(size - 1).id()))
        with: Optional.of(getPosition(posts.get(size - 1).id()).substring(0, 16) + "g")
    says: a cursor must hold more than the time
  - belief: A start row is exclusive
    edits:
      - file: Schema.java
        replace: position), false)
        with: position))
    says: This post is before the cursor
  - belief: A user id is a safe key prefix
    edits:
      - file: Schema.java
        replace: MD5Hash.getMD5AsHex(Bytes.toBytes(user))
        with: user
      - file: Schema.java
        replace: postId.substring(HASH_LENGTH)
        with: postId.substring(postId.length() - 32)
    says: another author's post
  - belief: The number of posts returned is a cursor
    edits:
      - with: |
          int offset = cursor == null ? 0 : Integer.parseInt(cursor);
          var posts = schema.readTimeline(author, null, offset + size + 1).stream().skip(offset).toList();
          Page page = Schema.buildPage(posts, size);
          return new Page(page.posts(), page.next().map(_ -> "" + (offset + size)));
    says: an offset becomes wrong
  - belief: The client can cut the page
    edits:
      - file: Schema.java
        replace: |
          .setLimit(limit)
        with: ""
    says: stop when the page is full
  - belief: A full page has a next one
    edits:
      - file: Schema.java
        replace: posts.size() <= size
        with: posts.size() < size
    says: Only one more post proves
alternatives:
  - route: The cursor is the next page's first key
    edits:
      - with: |
          Scan scan = Schema.buildScan(author, null).setLimit(size + 1);
          if (cursor != null) scan.withStartRow(Bytes.toBytes(cursor));
          var posts = schema.scanRows(Schema.POSTS, scan).stream().map(Schema::decodePost).toList();
          return new Page(posts.stream().limit(size).toList(), posts.stream().skip(size).map(SocialFeed.Post::id).findFirst());
