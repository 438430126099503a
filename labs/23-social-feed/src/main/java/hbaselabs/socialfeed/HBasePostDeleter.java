package hbaselabs.socialfeed;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Connection;

/** Your side of {@link SocialFeed.PostDeleter}, which has the contract. */
public final class HBasePostDeleter implements SocialFeed.PostDeleter {
  private final Schema schema;

  public HBasePostDeleter(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public void deletePost(String id) throws IOException {
    throw new NotDoneYet("23.6");
  }
}
