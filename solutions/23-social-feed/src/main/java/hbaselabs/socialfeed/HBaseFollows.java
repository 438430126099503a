package hbaselabs.socialfeed;

import hbaselabs.socialfeed.Schema.Relation;
import java.io.IOException;
import java.util.Set;
import org.apache.hadoop.hbase.client.CheckAndMutate;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Your side of {@link SocialFeed.Follows}, which has the contract. */
public final class HBaseFollows implements SocialFeed.Follows {
  private final Schema schema;

  public HBaseFollows(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public void follow(String follower, String followee) throws IOException {
    // BEGIN 23.2
    Put edge = Relation.FOLLOWEES.buildPut(follower, followee);
    CheckAndMutate putIfAbsent =
        CheckAndMutate.newBuilder(edge.getRow())
            .ifNotExists(Schema.FAMILY, Schema.REFERENCE)
            .build(edge);
    try (Table graph = schema.openTable(Schema.GRAPH)) {
      if (graph.checkAndMutate(putIfAbsent).isSuccess()) {
        graph.put(Relation.FOLLOWERS.buildPut(followee, follower));
        long followerCount = addToFollowerCount(graph, followee, 1);
        new FanOut(schema).addAuthor(follower, followee, followerCount);
      }
    }
    // END 23.2
  }

  @Override
  public void unfollow(String follower, String followee) throws IOException {
    // BEGIN 23.2
    byte[] edgeKey = Relation.FOLLOWEES.buildKey(follower, followee);
    CheckAndMutate deleteIfPresent =
        CheckAndMutate.newBuilder(edgeKey)
            .ifEquals(Schema.FAMILY, Schema.REFERENCE, Bytes.toBytes(followee))
            .build(new Delete(edgeKey));
    try (Table graph = schema.openTable(Schema.GRAPH)) {
      if (graph.checkAndMutate(deleteIfPresent).isSuccess()) {
        graph.delete(new Delete(Relation.FOLLOWERS.buildKey(followee, follower)));
        addToFollowerCount(graph, followee, -1);
        new FanOut(schema).removeAuthor(follower, followee);
      }
    }
    // END 23.2
  }

  @Override
  public Set<String> getFollowers(String user) throws IOException {
    // BEGIN 23.2
    return schema.readRelation(Relation.FOLLOWERS, user);
    // END 23.2
  }

  @Override
  public Set<String> getFollowees(String user) throws IOException {
    // BEGIN 23.2
    return schema.readRelation(Relation.FOLLOWEES, user);
    // END 23.2
  }

  // BEGIN 23.2 helper
  private static long addToFollowerCount(Table graph, String user, long amount) throws IOException {
    return graph.incrementColumnValue(
        Schema.buildUserKey(user), Schema.FAMILY, Schema.FOLLOWER_COUNT, amount);
  }
  // END 23.2
}
