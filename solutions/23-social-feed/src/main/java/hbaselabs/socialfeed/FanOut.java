package hbaselabs.socialfeed;

import hbaselabs.socialfeed.Schema.Relation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.FirstKeyOnlyFilter;
import org.apache.hadoop.hbase.util.Bytes;

/** For your code that updates home feeds when users publish, follow and unfollow. Optional. */
record FanOut(Schema schema) {
  // BEGIN 23.1 helper
  /** An account with more followers becomes popular, and stays so: its readers pull its posts. */
  private static final int MAX_PUSHED_FOLLOWERS = 20;

  void pushPost(String author, String postId) throws IOException {
    if (!isPopular(author)) {
      putEntries(
          schema.readRelation(Relation.FOLLOWERS, author).stream()
              .map(reader -> buildEntry(reader, postId))
              .toList());
    }
  }

  /** Adds the author's earlier and later posts to the feed of a new follower. */
  void addAuthor(String reader, String author, long followerCount) throws IOException {
    if (isPopular(author)) {
      try (Table graph = schema.openTable(Schema.GRAPH)) {
        graph.put(Relation.POPULAR_FOLLOWEES.buildPut(reader, author));
      }
    } else if (followerCount > MAX_PUSHED_FOLLOWERS) {
      markPopular(author);
    } else {
      putEntries(readPostIds(author).stream().map(id -> buildEntry(reader, id)).toList());
    }
  }

  /** Removes the author's posts from the feed of a former follower. */
  void removeAuthor(String reader, String author) throws IOException {
    // A popular author's posts can be in the inbox too, from before the account was popular.
    List<Delete> deletes = new ArrayList<>();
    for (String postId : readPostIds(author)) {
      deletes.add(new Delete(buildEntryKey(reader, postId)));
    }
    try (Table inbox = schema.openTable(Schema.INBOX);
        Table graph = schema.openTable(Schema.GRAPH)) {
      inbox.delete(deletes);
      graph.delete(new Delete(Relation.POPULAR_FOLLOWEES.buildKey(reader, author)));
    }
  }

  private boolean isPopular(String author) throws IOException {
    try (Table graph = schema.openTable(Schema.GRAPH)) {
      return graph.exists(
          new Get(Schema.buildUserKey(author)).addColumn(Schema.FAMILY, Schema.POPULAR));
    }
  }

  private void markPopular(String author) throws IOException {
    List<Put> puts =
        schema.readRelation(Relation.FOLLOWERS, author).stream()
            .map(reader -> Relation.POPULAR_FOLLOWEES.buildPut(reader, author))
            .toList();
    try (Table graph = schema.openTable(Schema.GRAPH)) {
      // The readers start to pull before the author stops pushing, so no post is missed.
      graph.put(puts);
      graph.put(
          new Put(Schema.buildUserKey(author))
              .addColumn(Schema.FAMILY, Schema.POPULAR, Bytes.toBytes(true)));
    }
  }

  private List<String> readPostIds(String author) throws IOException {
    Scan scan = Schema.buildScan(author, null).setFilter(new FirstKeyOnlyFilter());
    return schema.scanRows(Schema.POSTS, scan).stream()
        .map(row -> Bytes.toString(row.getRow()))
        .toList();
  }

  private void putEntries(List<Put> entries) throws IOException {
    try (Table inbox = schema.openTable(Schema.INBOX)) {
      inbox.put(entries);
    }
  }

  private static Put buildEntry(String reader, String postId) {
    return new Put(buildEntryKey(reader, postId))
        .addColumn(Schema.FAMILY, Schema.REFERENCE, Bytes.toBytes(postId));
  }

  private static byte[] buildEntryKey(String reader, String postId) {
    return Bytes.toBytes(Schema.hashUser(reader) + Schema.getPosition(postId));
  }
  // END 23.1
}
