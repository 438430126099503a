package hbaselabs.socialfeed;

import static hbaselabs.socialfeed.testsupport.FeedFixtures.AWKWARD_USERS;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.BASE_TIME;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.MAX_TIME;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.generateTime;

import hbaselabs.socialfeed.testsupport.FeedModel;
import hbaselabs.socialfeed.testsupport.PostClient;
import hbaselabs.socialfeed.testsupport.TimelineChecker;
import hbaselabs.testkit.IfThrown;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import java.io.IOException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ProductionRules
@Task(number = 3, title = "A user's timeline", points = 3, buildsOn = 1, timeoutSeconds = 60)
class HBaseTimelineTest {
  @Test
  @DisplayName("Pages hold one author's posts, newest first, each once, at any depth within budget")
  @IfThrown(type = NoSuchElementException.class, say = "A page with no posts has no last one.")
  void pagesOneAuthorNewestFirst(Sandbox hbase, RandomGenerator random) throws IOException {
    var model = new FeedModel();
    var posts = PostClient.createTables(hbase, model);
    new TimelineChecker(hbase, model, "bob").checkRemainingPages(5);
    for (long time : List.of(BASE_TIME, 9L, MAX_TIME, 0L, 10L, BASE_TIME, BASE_TIME, 256L)) {
      posts.publishPost("bob", time, "the same text");
    }
    for (int size : List.of(100, 8, 2)) {
      new TimelineChecker(hbase, model, "bob").checkRemainingPages(size);
    }

    for (String author : AWKWARD_USERS) {
      posts.publishPost(author, generateTime(random));
    }
    posts.publishPost("ann", 0);
    for (String author : AWKWARD_USERS) {
      new TimelineChecker(hbase, model, author).checkRemainingPages(1);
    }

    for (int i = 0; i < 100; i++) {
      posts.publishPost("eve", generateTime(random));
    }
    var timeline = new TimelineChecker(hbase, model, "eve");
    timeline.checkNextPage(3);
    posts.publishPost("eve", MAX_TIME);
    timeline.checkNextPage(3);
    timeline.checkNextPage(85);
    timeline.checkRemainingPages(3);
  }
}
