package hbaselabs.socialfeed;

import hbaselabs.NotDoneYet;
import hbaselabs.socialfeed.SocialFeed.Post;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Connection;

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
    throw new NotDoneYet("23.1");
  }

  @Override
  public Optional<Post> findPost(String id) throws IOException {
    throw new NotDoneYet("23.1");
  }
}
