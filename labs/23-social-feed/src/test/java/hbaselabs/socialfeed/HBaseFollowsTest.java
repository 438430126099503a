package hbaselabs.socialfeed;

import static hbaselabs.socialfeed.testsupport.FeedFixtures.AWKWARD_USERS;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.RANDOM_USERS;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.runRandomWrite;

import hbaselabs.socialfeed.testsupport.FeedModel;
import hbaselabs.socialfeed.testsupport.FollowClient;
import hbaselabs.socialfeed.testsupport.PostClient;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ProductionRules
@Task(number = 2, title = "Follow and unfollow", points = 3, buildsOn = 1, timeoutSeconds = 60)
class HBaseFollowsTest {
  @Test
  @DisplayName("Both directions match after follows, unfollows, repeated and concurrent calls")
  void keepsBothDirectionsConsistent(Sandbox hbase, RandomGenerator random) throws IOException {
    var model = new FeedModel();
    var posts = PostClient.createTables(hbase, model);
    var follows = new FollowClient(hbase, model);
    List<String> users = List.of("bob", "eve", "kim");
    follows.checkRelations(users);
    follows.follow("bob", "eve");
    follows.checkRelations(users);

    follows.follow("bob", "eve");
    follows.follow("bob", "kim");
    follows.follow("kim", "eve");
    follows.follow("eve", "bob");
    follows.checkRelations(users);
    follows.unfollow("bob", "eve");
    follows.checkRelations(users);
    follows.unfollow("eve", "kim");
    follows.unfollow("bob", "kim");
    follows.follow("bob", "kim");
    follows.checkRelations(users);

    // Both pairs have the same concatenation.
    follows.follow("ab", "c");
    follows.follow("a", "bc");
    follows.checkRelations(List.of("a", "ab", "bc", "c"));
    for (int i = 0; i < AWKWARD_USERS.size(); i++) {
      follows.follow(AWKWARD_USERS.get(i), AWKWARD_USERS.get((i + 1) % AWKWARD_USERS.size()));
    }
    follows.checkRelations(AWKWARD_USERS);

    for (int i = 0; i < 30; i++) {
      runRandomWrite(random, posts, follows);
    }
    follows.checkRelations(RANDOM_USERS);

    follows.followConcurrently("bob", "zoe");
    follows.checkRelations(List.of("zoe"));
  }
}
