package hbaselabs.socialfeed;

import hbaselabs.socialfeed.SocialFeed.Page;
import hbaselabs.socialfeed.SocialFeed.Post;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.MD5Hash;
import org.jspecify.annotations.Nullable;

/** Your tables, keys and encodings. Put here whatever the other classes share. */
record Schema(Connection connection, String namespace) {
  // BEGIN 23.1 helper
  // post:  author, position        -> author, time, text. The key is the post's id
  // inbox: reader, position        -> a post's id
  // graph: user                    -> follower count, popular flag
  //        user, relation, another -> the other user's id
  // In a key, a user is a hash, and a position is the inverted time and a random number.
  static final String POSTS = "post";
  static final String INBOX = "inbox";
  static final String GRAPH = "graph";
  static final byte[] FAMILY = Bytes.toBytes("f");
  static final byte[] REFERENCE = Bytes.toBytes("ref");
  static final byte[] FOLLOWER_COUNT = Bytes.toBytes("count");
  static final byte[] POPULAR = Bytes.toBytes("popular");
  private static final byte[] AUTHOR = Bytes.toBytes("author");
  private static final byte[] TIME = Bytes.toBytes("time");
  private static final byte[] TEXT = Bytes.toBytes("text");
  private static final int HASH_LENGTH = 32;
  private static final HexFormat HEX = HexFormat.of();

  /** The sets of users that the graph table holds for each user. */
  enum Relation {
    FOLLOWERS("i"),
    FOLLOWEES("o"),
    POPULAR_FOLLOWEES("p");

    private final String code;

    Relation(String code) {
      this.code = code;
    }

    byte[] buildPrefix(String user) {
      return Bytes.toBytes(hashUser(user) + code);
    }

    byte[] buildKey(String user, String member) {
      return Bytes.add(buildPrefix(user), buildUserKey(member));
    }

    Put buildPut(String user, String member) {
      return new Put(buildKey(user, member)).addColumn(FAMILY, REFERENCE, Bytes.toBytes(member));
    }
  }

  // END 23.1

  /** Creates every table that the service needs. */
  void createTables() throws IOException {
    // BEGIN 23.1
    try (Admin admin = connection.getAdmin()) {
      for (String name : List.of(POSTS, INBOX, GRAPH)) {
        admin.createTable(
            TableDescriptorBuilder.newBuilder(TableName.valueOf(namespace, name))
                .setColumnFamily(ColumnFamilyDescriptorBuilder.of(FAMILY))
                .build());
      }
    }
    // END 23.1
  }

  /** Opens one of your tables, which the caller must close. That costs no RPC. */
  Table openTable(String name) throws IOException {
    return connection.getTable(TableName.valueOf(namespace, name));
  }

  // BEGIN 23.1 helper
  /** A hash has a fixed width, so no user's key prefix is the start of another's. */
  static String hashUser(String user) {
    return MD5Hash.getMD5AsHex(Bytes.toBytes(user));
  }

  static byte[] buildUserKey(String user) {
    return Bytes.toBytes(hashUser(user));
  }

  static String generatePostId(String author, long time) {
    String uniqueSuffix = HEX.toHexDigits(ThreadLocalRandom.current().nextLong());
    return hashUser(author) + HEX.toHexDigits(Long.MAX_VALUE - time) + uniqueSuffix;
  }

  /** Returns the post's sort key, which is the same in its timeline and in every inbox. */
  static String getPosition(String postId) {
    return postId.substring(HASH_LENGTH);
  }

  static Put encodePost(Post post) {
    return new Put(Bytes.toBytes(post.id()))
        .addColumn(FAMILY, AUTHOR, Bytes.toBytes(post.author()))
        .addColumn(FAMILY, TIME, Bytes.toBytes(post.time()))
        .addColumn(FAMILY, TEXT, Bytes.toBytes(post.text()));
  }

  static Post decodePost(Result row) {
    return new Post(
        Bytes.toString(row.getRow()),
        Bytes.toString(row.getValue(FAMILY, AUTHOR)),
        Bytes.toLong(row.getValue(FAMILY, TIME)),
        Bytes.toString(row.getValue(FAMILY, TEXT)));
  }

  /** Returns a scan of the user's timeline or inbox, after {@code position} unless that is null. */
  static Scan buildScan(String user, @Nullable String position) {
    Scan scan = new Scan().setStartStopRowForPrefixScan(buildUserKey(user));
    return position == null
        ? scan
        : scan.withStartRow(Bytes.toBytes(hashUser(user) + position), false);
  }

  /** Returns the first {@code size} of the sorted posts, with a cursor if there are more. */
  static Page buildPage(List<Post> posts, int size) {
    return posts.size() <= size
        ? new Page(posts, Optional.empty())
        : new Page(posts.subList(0, size), Optional.of(getPosition(posts.get(size - 1).id())));
  }

  List<Post> readTimeline(String author, @Nullable String position, int limit) throws IOException {
    return scanRows(POSTS, buildScan(author, position).setLimit(limit)).stream()
        .map(Schema::decodePost)
        .toList();
  }

  Set<String> readRelation(Relation relation, String user) throws IOException {
    Scan scan = new Scan().setStartStopRowForPrefixScan(relation.buildPrefix(user));
    Set<String> members = new HashSet<>();
    for (Result row : scanRows(GRAPH, scan)) {
      members.add(Bytes.toString(row.getValue(FAMILY, REFERENCE)));
    }
    return members;
  }

  List<Result> scanRows(String tableName, Scan scan) throws IOException {
    List<Result> rows = new ArrayList<>();
    try (Table table = openTable(tableName);
        ResultScanner scanner = table.getScanner(scan)) {
      for (Result row = scanner.next(); row != null; row = scanner.next()) {
        rows.add(row);
      }
    }
    return rows;
  }
  // END 23.1
}
