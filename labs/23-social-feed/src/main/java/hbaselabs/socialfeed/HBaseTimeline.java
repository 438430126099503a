package hbaselabs.socialfeed;

import hbaselabs.NotDoneYet;
import hbaselabs.socialfeed.SocialFeed.Page;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Connection;
import org.jspecify.annotations.Nullable;

/** Your side of {@link SocialFeed.Timeline}, which has the contract. */
public final class HBaseTimeline implements SocialFeed.Timeline {
  private final Schema schema;

  public HBaseTimeline(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public Page getTimeline(String author, @Nullable String cursor, int size) throws IOException {
    throw new NotDoneYet("23.3");
  }
}
