package hbaselabs.socialfeed.testsupport;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.socialfeed.HBasePosts;
import hbaselabs.socialfeed.SocialFeed.Post;
import hbaselabs.socialfeed.SocialFeed.Posts;
import hbaselabs.testkit.Restart;
import hbaselabs.testkit.Sandbox;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Calls the answer to 23.1, and checks it against the model. */
public final class PostClient {
  private final Sandbox hbase;
  private final FeedModel model;
  private Posts posts;

  private PostClient(Sandbox hbase, FeedModel model) throws IOException {
    this.hbase = hbase;
    this.model = model;
    restartService();
  }

  /** Creates the answer's tables, and returns a client for them. */
  public static PostClient createTables(Sandbox hbase, FeedModel model) throws IOException {
    var client = new PostClient(hbase, model);
    client.posts.createTables();
    client.restartService();
    return client;
  }

  public void restartService() throws IOException {
    posts = Restart.of(Posts.class, HBasePosts.class, hbase);
  }

  public Post publishPost(String author, long time) throws IOException {
    return publishPost(author, time, "post " + model.getPublishedPosts().size());
  }

  public Post publishPost(String author, long time, String text) throws IOException {
    String call = "publishPost(\"%s\", %d, …)".formatted(author, time);
    model.startWrite(call);
    hbase.resetCost();
    String id = posts.publishPost(author, time, text);
    List<String> usedIds = model.getPublishedPosts().stream().map(Post::id).toList();
    assertThatAnswer(id)
        .as("Called %s.", call)
        .suspecting(
            usedIds::contains,
            "Does each post get an id of its own? Two posts can be equal in author, time and text, and a counter in a field is reset by a restart.")
        .is("a new, non-empty id", actual -> !actual.isEmpty() && !usedIds.contains(actual));
    assertThat(hbase.cost())
        .as("Called %s. The author has %d followers.", call, model.getFollowers(author).size())
        .madeAtMostRoundTrips(12, "Are the rows for one table sent together, in a list?");
    var post = new Post(id, author, time, text);
    model.addPost(post);
    return post;
  }

  /** Checks that {@code findPost} returns the model's post with this id, or none. */
  public void checkPost(String id) throws IOException {
    Optional<Post> published =
        model.getPublishedPosts().stream().filter(post -> post.id().equals(id)).findFirst();
    Optional<Post> expected = published.filter(post -> !model.isDeleted(post));
    String description = model.describeRead("findPost(\"%s\")".formatted(id));
    restartService();
    assertThatAnswer(posts.findPost(id))
        .as("%s", description)
        .suspecting(_ -> published.isEmpty(), "No post has this id.")
        .suspecting(
            _ -> expected.isEmpty(),
            "This post was deleted. Does deletePost remove what findPost reads? A Delete hides no cell whose timestamp is later than its own.")
        .suspecting(
            _ -> hbase.cost().roundTrips() == 0,
            "Your code made no RPC. Fields, static ones too, are lost when the program restarts.")
        .suspecting(
            actual -> actual.isEmpty() && model.hasDeletedPosts(),
            "This post was not deleted. Does deletePost remove only the post with the given id?")
        .suspecting(
            Optional::isEmpty, "Does the id lead to the key under which the post was written?")
        .otherwise(
            "Does every field come back as it was passed, and does each post have a key of its own? An author and a text can hold any delimiter, a text can be empty, and a time needs a long.")
        .isEqualTo(expected);
    String check = "Does the id lead straight to the post's row and cells?";
    assertThat(hbase.cost())
        .as("%s", description)
        .madeAtMostRoundTrips(3, check)
        .readAtMostRows(5, check)
        .shippedAtMostCells(20, check)
        .sentAtMostMutations(0, "findPost only reads.");
  }
}
