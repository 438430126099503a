package hbaselabs.socialfeed;

import hbaselabs.NotDoneYet;
import hbaselabs.socialfeed.SocialFeed.Page;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Connection;
import org.jspecify.annotations.Nullable;

/** Your side of {@link SocialFeed.HomeFeed}, which has the contract. */
public final class HBaseHomeFeed implements SocialFeed.HomeFeed {
  private final Schema schema;

  public HBaseHomeFeed(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public Page getHomeFeed(String reader, @Nullable String cursor, int size) throws IOException {
    throw new NotDoneYet("23.4");
  }
}
