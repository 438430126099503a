package hbaselabs.socialfeed;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Connection;

/** Your side of {@link SocialFeed.FollowerCounter}, which has the contract. */
public final class HBaseFollowerCounter implements SocialFeed.FollowerCounter {
  private final Schema schema;

  public HBaseFollowerCounter(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public long countFollowers(String user) throws IOException {
    throw new NotDoneYet("23.5");
  }
}
