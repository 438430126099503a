package hbaselabs.socialfeed;

import static hbaselabs.socialfeed.testsupport.FeedFixtures.BASE_TIME;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.MAX_TIME;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.RANDOM_USERS;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.generateUsers;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.pickElement;
import static hbaselabs.socialfeed.testsupport.FeedFixtures.runRandomWrite;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.socialfeed.SocialFeed.Post;
import hbaselabs.socialfeed.SocialFeed.PostDeleter;
import hbaselabs.socialfeed.testsupport.FeedModel;
import hbaselabs.socialfeed.testsupport.FollowClient;
import hbaselabs.socialfeed.testsupport.HomeFeedChecker;
import hbaselabs.socialfeed.testsupport.PageChecker;
import hbaselabs.socialfeed.testsupport.PostClient;
import hbaselabs.socialfeed.testsupport.TimelineChecker;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Restart;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ProductionRules
@Task(
    number = 6,
    title = "Delete a post",
    points = 4,
    buildsOn = {1, 2, 3, 4, 5},
    timeoutSeconds = 90)
class HBasePostDeleterTest {
  private Sandbox hbase;
  private FeedModel model;
  private PostClient posts;
  private FollowClient follows;

  @Test
  @DisplayName("A deleted post is gone everywhere, pages stay full, and cursors stay valid")
  void removesPostFromEveryResult(Sandbox hbase, RandomGenerator random) throws IOException {
    this.hbase = hbase;
    model = new FeedModel();
    posts = PostClient.createTables(hbase, model);
    follows = new FollowClient(hbase, model);
    checkSingleDeletes();
    checkDeletesBetweenPages("kim", new TimelineChecker(hbase, model, "kim"));
    follows.follow("max", "zoe");
    checkDeletesBetweenPages("zoe", new HomeFeedChecker(hbase, model, "max"));

    for (int i = 1; i <= 40; i++) {
      runRandomWrite(random, posts, follows);
      if (i % 5 == 0) {
        deletePost(pickElement(random, model.getPublishedPosts().reversed().subList(0, 8)));
      }
    }
    for (String user : RANDOM_USERS) {
      checkLists(user, user, 4);
    }
    checkPopularAccount();
  }

  private void checkSingleDeletes() throws IOException {
    follows.follow("bob", "eve");
    Post original = posts.publishPost("eve", BASE_TIME, "hello");
    Post duplicate = posts.publishPost("eve", BASE_TIME, "hello");
    Post future = posts.publishPost("eve", MAX_TIME);
    follows.follow("joe", "eve");
    for (Post post : List.of(original, original, future)) {
      deletePost(post);
      posts.checkPost(post.id());
      posts.checkPost(duplicate.id());
      checkLists("eve", "bob", 10);
    }
    deleteWithinBudget("no-such-post");
    follows.unfollow("bob", "eve");
    follows.follow("bob", "eve");
    checkLists("eve", "bob", 10);
    checkLists("eve", "joe", 10);
  }

  private void checkDeletesBetweenPages(String author, PageChecker pages) throws IOException {
    List<Post> published = new ArrayList<>();
    for (int i = 0; i < 18; i++) {
      published.add(posts.publishPost(author, BASE_TIME - i));
    }
    // The cursor's own post, and then a run that is longer than several pages.
    deletePost(pages.checkNextPage(2).getLast());
    pages.checkNextPage(2);
    for (Post post : published.subList(4, 13)) {
      deletePost(post);
    }
    pages.checkNextPage(2);
    for (Post post : published.subList(15, 18)) {
      deletePost(post);
    }
    pages.checkRemainingPages(2);
  }

  /** The first post was pushed, before its author was popular. */
  private void checkPopularAccount() throws IOException {
    List<String> fans = generateUsers("fan", 65);
    follows.follow("early", "star");
    Post pushed = posts.publishPost("star", BASE_TIME);
    posts.publishPost("star", BASE_TIME + 1);
    follows.addFollowers(fans, "star");
    Post pulled = posts.publishPost("star", BASE_TIME + 2);
    for (Post post : List.of(pulled, pushed)) {
      deletePost(post);
      posts.checkPost(post.id());
      for (String reader : List.of("early", fans.getFirst(), fans.getLast())) {
        checkLists("star", reader, 1);
      }
    }
  }

  private void checkLists(String author, String reader, int pageSize) throws IOException {
    new TimelineChecker(hbase, model, author).checkRemainingPages(pageSize);
    new HomeFeedChecker(hbase, model, reader).checkRemainingPages(pageSize);
  }

  private void deletePost(Post post) throws IOException {
    deleteWithinBudget(post.id());
    model.deletePost(post);
  }

  private void deleteWithinBudget(String id) throws IOException {
    String call = "deletePost(\"%s\")".formatted(id);
    model.startWrite(call);
    Restart.of(PostDeleter.class, HBasePostDeleter.class, hbase).deletePost(id);
    String check =
        "Does the cost stay bounded for an author with many followers? Readers can skip an entry whose post is gone.";
    assertThat(hbase.cost())
        .as("Called %s.", call)
        .sentAtMostMutations(50, check)
        .readAtMostRows(60, check)
        .shippedAtMostCells(60, check)
        .madeAtMostRoundTrips(12, "Are the rows for one table deleted together, in a list?");
  }
}
