package hbaselabs.socialfeed;

import hbaselabs.socialfeed.Schema.Relation;
import hbaselabs.socialfeed.SocialFeed.Page;
import hbaselabs.socialfeed.SocialFeed.Post;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/** Your side of {@link SocialFeed.HomeFeed}, which has the contract. */
public final class HBaseHomeFeed implements SocialFeed.HomeFeed {
  private final Schema schema;

  public HBaseHomeFeed(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public Page getHomeFeed(String reader, @Nullable String cursor, int size) throws IOException {
    // BEGIN 23.4
    // A set, since a post from before its author became popular is both pushed and pulled.
    SortedSet<Post> posts =
        new TreeSet<>(Comparator.comparing(post -> Schema.getPosition(post.id())));
    posts.addAll(readInbox(reader, cursor, size + 1));
    for (String author : schema.readRelation(Relation.POPULAR_FOLLOWEES, reader)) {
      posts.addAll(schema.readTimeline(author, cursor, size + 1));
    }
    return Schema.buildPage(List.copyOf(posts), size);
    // END 23.4
  }

  // BEGIN 23.4 helper
  /** Returns at least {@code limit} posts, or all that remain. Skips entries of deleted posts. */
  private List<Post> readInbox(String reader, @Nullable String cursor, int limit)
      throws IOException {
    List<Post> posts = new ArrayList<>();
    String position = cursor;
    while (posts.size() < limit) {
      List<String> ids =
          schema.scanRows(Schema.INBOX, Schema.buildScan(reader, position).setLimit(limit)).stream()
              .map(entry -> Bytes.toString(entry.getValue(Schema.FAMILY, Schema.REFERENCE)))
              .toList();
      posts.addAll(findPosts(ids));
      if (ids.size() < limit) {
        break;
      }
      position = Schema.getPosition(ids.getLast());
    }
    return posts;
  }

  private List<Post> findPosts(List<String> ids) throws IOException {
    try (Table table = schema.openTable(Schema.POSTS)) {
      Result[] rows = table.get(ids.stream().map(id -> new Get(Bytes.toBytes(id))).toList());
      return Stream.of(rows).filter(row -> !row.isEmpty()).map(Schema::decodePost).toList();
    }
  }
  // END 23.4
}
