package hbaselabs.socialfeed;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.Set;
import org.apache.hadoop.hbase.client.Connection;

/** Your side of {@link SocialFeed.Follows}, which has the contract. */
public final class HBaseFollows implements SocialFeed.Follows {
  private final Schema schema;

  public HBaseFollows(Connection connection, String namespace) {
    schema = new Schema(connection, namespace);
  }

  @Override
  public void follow(String follower, String followee) throws IOException {
    throw new NotDoneYet("23.2");
  }

  @Override
  public void unfollow(String follower, String followee) throws IOException {
    throw new NotDoneYet("23.2");
  }

  @Override
  public Set<String> getFollowers(String user) throws IOException {
    throw new NotDoneYet("23.2");
  }

  @Override
  public Set<String> getFollowees(String user) throws IOException {
    throw new NotDoneYet("23.2");
  }
}
