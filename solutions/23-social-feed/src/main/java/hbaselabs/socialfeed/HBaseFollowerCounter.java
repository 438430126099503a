package hbaselabs.socialfeed;

import java.io.IOException;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Your side of {@link SocialFeed.FollowerCounter}, which has the contract. */
public final class HBaseFollowerCounter implements SocialFeed.FollowerCounter {
  private final Schema schema;

  public HBaseFollowerCounter(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public long countFollowers(String user) throws IOException {
    // BEGIN 23.5
    try (Table graph = schema.openTable(Schema.GRAPH)) {
      byte[] count =
          graph
              .get(new Get(Schema.buildUserKey(user)))
              .getValue(Schema.FAMILY, Schema.FOLLOWER_COUNT);
      return count == null ? 0 : Bytes.toLong(count);
    }
    // END 23.5
  }
}
