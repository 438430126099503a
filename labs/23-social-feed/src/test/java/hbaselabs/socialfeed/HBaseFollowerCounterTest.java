package hbaselabs.socialfeed;

import static hbaselabs.socialfeed.testsupport.FeedFixtures.MAX_TIME;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.generateTime;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.generateUsers;
import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.socialfeed.SocialFeed.FollowerCounter;
import hbaselabs.socialfeed.testsupport.FeedModel;
import hbaselabs.socialfeed.testsupport.FollowClient;
import hbaselabs.socialfeed.testsupport.HomeFeedChecker;
import hbaselabs.socialfeed.testsupport.PostClient;
import hbaselabs.testkit.CostAssert;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Restart;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ProductionRules
@Task(
    number = 5,
    title = "A popular account",
    points = 5,
    buildsOn = {1, 2, 3, 4},
    timeoutSeconds = 90)
class HBaseFollowerCounterTest {
  private static final int FAN_COUNT = 70;
  private static final int FANS_PER_POST = 7;
  private static final int MAX_POST_MUTATIONS = 50;
  private static final int MAX_POST_READS = 60;

  private Sandbox hbase;
  private FeedModel model;
  private PostClient posts;
  private FollowClient follows;

  @Test
  @DisplayName("Counts, feeds and budgets hold while an account gains and loses many followers")
  void servesPopularAccountWithinBudget(Sandbox hbase, RandomGenerator random) throws IOException {
    this.hbase = hbase;
    model = new FeedModel();
    posts = PostClient.createTables(hbase, model);
    follows = new FollowClient(hbase, model);
    checkCountChanges();

    List<String> fans = generateUsers("fan", FAN_COUNT);
    follows.addFollowers(List.of("bob", "max"), "star");
    follows.follow("bob", "kim");
    for (int start = 0; start < FAN_COUNT; start += FANS_PER_POST) {
      publishWithinBudget("star", generateTime(random));
      publishWithinBudget("kim", generateTime(random));
      follows.addFollowers(fans.subList(start, start + FANS_PER_POST), "star");
      checkFeed(fans.get(start + FANS_PER_POST - 1), 30);
      checkFeed("bob", 30);
    }
    checkCount("star");
    for (int i = 0; i < 20; i++) {
      publishWithinBudget("star", generateTime(random));
    }
    checkFeed("bob", 4);
    checkManyFollowees(random);

    var feed = new HomeFeedChecker(hbase, model, "bob");
    feed.checkNextPage(5);
    for (int i = 0; i < FAN_COUNT; i++) {
      follows.unfollow(fans.get(i), "star");
      if (i % FANS_PER_POST == 0) {
        publishWithinBudget("star", MAX_TIME - i);
        checkFeed(fans.get(i), 100);
      }
    }
    checkCount("star");
    checkFeed("bob", 100);
    feed.checkRemainingPages(20);
    follows.addFollowers(List.of(fans.getFirst(), "newcomer"), "star");
    publishWithinBudget("star", generateTime(random));
    for (String reader : List.of(fans.getFirst(), fans.getLast(), "newcomer", "bob")) {
      checkFeed(reader, 100);
    }
  }

  private void checkCountChanges() throws IOException {
    checkCount("eve");
    follows.addFollowers(List.of("ann", "anna", "ann"), "eve");
    checkCount("eve");
    follows.unfollow("ann", "eve");
    checkCount("eve");
    follows.unfollow("ann", "eve");
    follows.unfollow("李", "eve");
    checkCount("eve");
    follows.follow("ann", "eve");
    checkCount("eve");
    checkCount("ann");
    follows.followConcurrently("ann", "zoe");
    checkCount("zoe");
  }

  /** A page must not pay for ordinary accounts, even those with the most followers allowed. */
  private void checkManyFollowees(RandomGenerator random) throws IOException {
    for (String author : generateUsers("author", 75)) {
      follows.follow("max", author);
    }
    List<String> readers = generateUsers("reader", FeedModel.MAX_ORDINARY_FOLLOWERS - 1);
    for (String author : generateUsers("author", 12)) {
      follows.addFollowers(readers, author);
      publishWithinBudget(author, generateTime(random));
    }
    checkFeed(readers.getFirst(), 4);
    var feed = new HomeFeedChecker(hbase, model, "max");
    feed.checkNextPage(1);
    feed.checkNextPage(3);
    feed.checkRemainingPages(30);
  }

  private void publishWithinBudget(String author, long time) throws IOException {
    posts.publishPost(author, time);
    CostAssert cost =
        assertThat(hbase.cost())
            .as(
                "Published a post of \"%s\", who has %d followers.",
                author, model.getFollowers(author).size())
            .sentAtMostMutations(
                MAX_POST_MUTATIONS,
                "Does fan-out on write stop at a threshold? Beyond it, readers must pull the posts.");
    // A scan of the followers also reads the tombstones of former ones.
    if (model.countFormerFollowers(author) == 0) {
      String check =
          "Does publishPost find out that an account is popular without reading all its followers?";
      cost.readAtMostRows(MAX_POST_READS, check).shippedAtMostCells(MAX_POST_READS, check);
    }
  }

  private void checkFeed(String reader, int pageSize) throws IOException {
    new HomeFeedChecker(hbase, model, reader).checkRemainingPages(pageSize);
  }

  private void checkCount(String user) throws IOException {
    String description = model.describeRead("countFollowers(\"%s\")".formatted(user));
    assertThatAnswer(
            Restart.of(FollowerCounter.class, HBaseFollowerCounter.class, hbase)
                .countFollowers(user))
        .as("%s", description)
        .otherwise(
            "Does the followee's count change exactly when the set of followers does? A repeated follow or unfollow changes nothing, and a get and then a put loses a concurrent update.")
        .isEqualTo((long) model.getFollowers(user).size());
    String check = "Do follow and unfollow maintain the count, so that a reader only fetches it?";
    assertThat(hbase.cost())
        .as("%s", description)
        .readAtMostRows(20, check)
        .shippedAtMostCells(20, check)
        .sentAtMostMutations(0, "countFollowers only reads.");
  }
}
