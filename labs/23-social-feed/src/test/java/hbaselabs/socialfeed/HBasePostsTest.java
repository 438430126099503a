package hbaselabs.socialfeed;

import static hbaselabs.socialfeed.testsupport.FeedFixtures.AWKWARD_USERS;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.BASE_TIME;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.MAX_TIME;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.generateTime;

import hbaselabs.socialfeed.SocialFeed.Post;
import hbaselabs.socialfeed.testsupport.FeedModel;
import hbaselabs.socialfeed.testsupport.PostClient;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import java.io.IOException;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ProductionRules
@Task(number = 1, title = "Publish and find a post", points = 3, timeoutSeconds = 60)
class HBasePostsTest {
  @Test
  @DisplayName("Each post gets its own id, and is found by it with every field")
  void findsEachPostByItsId(Sandbox hbase, RandomGenerator random) throws IOException {
    var model = new FeedModel();
    var posts = PostClient.createTables(hbase, model);
    for (int i = 0; i < 3; i++) {
      posts.restartService();
      posts.checkPost(posts.publishPost("ann", BASE_TIME, "hello").id());
    }
    posts.checkPost("no-such-post");

    posts.publishPost("ann", 0, "");
    posts.publishPost("ann", MAX_TIME, " a|b#c:d,e;f\tg\n你好🙂 ");
    posts.publishPost("ann", BASE_TIME, "长".repeat(280));
    for (String author : AWKWARD_USERS) {
      posts.publishPost(author, generateTime(random), "number " + random.nextInt());
    }
    for (Post post : model.getPublishedPosts()) {
      posts.checkPost(post.id());
    }
  }
}
