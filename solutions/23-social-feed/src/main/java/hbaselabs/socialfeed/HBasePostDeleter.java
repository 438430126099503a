package hbaselabs.socialfeed;

import java.io.IOException;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Your side of {@link SocialFeed.PostDeleter}, which has the contract. */
public final class HBasePostDeleter implements SocialFeed.PostDeleter {
  private final Schema schema;

  public HBasePostDeleter(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public void deletePost(String id) throws IOException {
    // BEGIN 23.6
    // This row is the only copy. An inbox holds just the id, which its reader then skips.
    try (Table posts = schema.openTable(Schema.POSTS)) {
      posts.delete(new Delete(Bytes.toBytes(id)));
    }
    // END 23.6
  }
}
