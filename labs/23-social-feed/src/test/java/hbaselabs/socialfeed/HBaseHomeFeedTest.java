package hbaselabs.socialfeed;

import static hbaselabs.socialfeed.testsupport.FeedFixtures.BASE_TIME;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.MAX_TIME;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.RANDOM_USERS;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.generateTime;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.generateUsers;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.runRandomWrite;

import hbaselabs.socialfeed.testsupport.FeedModel;
import hbaselabs.socialfeed.testsupport.FollowClient;
import hbaselabs.socialfeed.testsupport.HomeFeedChecker;
import hbaselabs.socialfeed.testsupport.PostClient;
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
@Task(
    number = 4,
    title = "The home feed",
    points = 5,
    buildsOn = {1, 2, 3},
    timeoutSeconds = 90)
class HBaseHomeFeedTest {
  @Test
  @DisplayName("A feed holds all posts of the current followees, and a page is within budget")
  @IfThrown(type = NoSuchElementException.class, say = "A page with no posts has no last one.")
  void pagesPostsOfCurrentFollowees(Sandbox hbase, RandomGenerator random) throws IOException {
    var model = new FeedModel();
    var posts = PostClient.createTables(hbase, model);
    var follows = new FollowClient(hbase, model);
    checkFollowChanges(hbase, model, posts, follows);

    for (int round = 0; round < 3; round++) {
      for (int i = 0; i < 20; i++) {
        runRandomWrite(random, posts, follows);
      }
      for (String reader : RANDOM_USERS) {
        new HomeFeedChecker(hbase, model, reader).checkRemainingPages(random.nextInt(4, 9));
      }
    }
    checkManyFollowees(hbase, model, posts, follows, random);
  }

  private static void checkFollowChanges(
      Sandbox hbase, FeedModel model, PostClient posts, FollowClient follows) throws IOException {
    new HomeFeedChecker(hbase, model, "bob").checkRemainingPages(5);
    follows.follow("bob", "eve");
    follows.follow("bob", "kim");
    posts.publishPost("bob", BASE_TIME);
    for (long time : List.of(BASE_TIME, 0L, MAX_TIME, BASE_TIME)) {
      posts.publishPost("eve", time);
      posts.publishPost("kim", time);
    }
    for (int size : List.of(100, 8, 3)) {
      new HomeFeedChecker(hbase, model, "bob").checkRemainingPages(size);
    }

    posts.publishPost("zoe", BASE_TIME + 1);
    follows.follow("bob", "zoe");
    follows.follow("bob", "zoe");
    new HomeFeedChecker(hbase, model, "bob").checkRemainingPages(20);
    follows.unfollow("bob", "eve");
    posts.publishPost("eve", BASE_TIME + 2);
    new HomeFeedChecker(hbase, model, "bob").checkRemainingPages(20);
    follows.follow("bob", "eve");
    follows.unfollow("bob", "kim");
    follows.follow("bob", "kim");
    new HomeFeedChecker(hbase, model, "bob").checkRemainingPages(20);

    var feed = new HomeFeedChecker(hbase, model, "bob");
    feed.checkNextPage(3);
    posts.publishPost("zoe", BASE_TIME + 3);
    feed.checkNextPage(1);
    follows.unfollow("bob", "kim");
    feed.checkRemainingPages(2);
  }

  private static void checkManyFollowees(
      Sandbox hbase,
      FeedModel model,
      PostClient posts,
      FollowClient follows,
      RandomGenerator random)
      throws IOException {
    for (String author : generateUsers("author", 90)) {
      follows.follow("max", author);
    }
    // One author has most posts, so that a backfill of only the newest ones is detected.
    for (int i = 0; i < 60; i++) {
      posts.publishPost("prolific", generateTime(random));
    }
    follows.follow("max", "prolific");
    for (String author : generateUsers("author", 25)) {
      posts.publishPost(author, generateTime(random));
    }
    new HomeFeedChecker(hbase, model, "max").checkRemainingPages(100);
    var feed = new HomeFeedChecker(hbase, model, "max");
    feed.checkNextPage(3);
    feed.checkNextPage(75);
    feed.checkRemainingPages(3);

    // This feed's only post is older than those above, which a scan of all posts would read first.
    follows.follow("min", "quiet");
    posts.publishPost("quiet", 1);
    new HomeFeedChecker(hbase, model, "min").checkRemainingPages(3);
  }
}
