package hbaselabs.socialfeed;

import hbaselabs.socialfeed.SocialFeed.Post;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Your side of {@link SocialFeed.Posts}, which has the contract. */
public final class HBasePosts implements SocialFeed.Posts {
  private final Schema schema;

  public HBasePosts(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public void createTables() throws IOException {
    schema.createTables();
  }

  @Override
  public String publishPost(String author, long time, String text) throws IOException {
    // BEGIN 23.1
    String id = Schema.generatePostId(author, time);
    try (Table posts = schema.openTable(Schema.POSTS)) {
      posts.put(Schema.encodePost(new Post(id, author, time, text)));
    }
    new FanOut(schema).pushPost(author, id);
    return id;
    // END 23.1
  }

  @Override
  public Optional<Post> findPost(String id) throws IOException {
    // BEGIN 23.1
    try (Table posts = schema.openTable(Schema.POSTS)) {
      Result row = posts.get(new Get(Bytes.toBytes(id)));
      return row.isEmpty() ? Optional.empty() : Optional.of(Schema.decodePost(row));
    }
    // END 23.1
  }
}
