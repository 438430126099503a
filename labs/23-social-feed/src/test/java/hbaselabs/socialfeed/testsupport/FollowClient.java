package hbaselabs.socialfeed.testsupport;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.socialfeed.HBaseFollows;
import hbaselabs.socialfeed.SocialFeed.Follows;
import hbaselabs.testkit.Restart;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.servers.ConcurrentWriter;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Calls the answer to 23.2, and checks it against the model. */
public final class FollowClient {
  private final Sandbox hbase;
  private final FeedModel model;
  private final Follows writer;
  private boolean hasRunConcurrently;

  public FollowClient(Sandbox hbase, FeedModel model) throws IOException {
    this.hbase = hbase;
    this.model = model;
    writer = restartService();
  }

  public void follow(String follower, String followee) throws IOException {
    model.startWrite("follow(\"%s\", \"%s\")".formatted(follower, followee));
    writer.follow(follower, followee);
    model.follow(follower, followee);
  }

  public void unfollow(String follower, String followee) throws IOException {
    model.startWrite("unfollow(\"%s\", \"%s\")".formatted(follower, followee));
    writer.unfollow(follower, followee);
    model.unfollow(follower, followee);
  }

  public void addFollowers(List<String> followers, String followee) throws IOException {
    for (String follower : followers) {
      follow(follower, followee);
    }
  }

  /** Lets another user follow {@code followee} before each of this call's first four writes. */
  public void followConcurrently(String follower, String followee) throws IOException {
    var concurrentWriter =
        new ConcurrentWriter(
            FeedFixtures.generateUsers("concurrent", 4).stream()
                .<ConcurrentWriter.Action>map(user -> () -> follow(user, followee))
                .toList());
    Restart.of(
            Follows.class,
            HBaseFollows.class,
            concurrentWriter.wrapConnection(hbase.connection()),
            hbase.namespace())
        .follow(follower, followee);
    model.follow(follower, followee);
    model.startWrite(
        "follow(\"%s\", \"%s\"), with concurrent calls by other followers"
            .formatted(follower, followee));
    hasRunConcurrently = true;
  }

  /** Checks the followers and the followees of each user. */
  public void checkRelations(List<String> users) throws IOException {
    Follows reader = restartService();
    for (String user : users) {
      hbase.resetCost();
      checkSet(
          "getFollowers(\"%s\")".formatted(user),
          reader.getFollowers(user),
          model.getFollowers(user),
          member -> model.hasUnfollowed(member, user),
          model.countFormerFollowers(user));
      hbase.resetCost();
      checkSet(
          "getFollowees(\"%s\")".formatted(user),
          reader.getFollowees(user),
          model.getFollowees(user),
          member -> model.hasUnfollowed(user, member),
          model.countFormerFollowees(user));
    }
  }

  private Follows restartService() throws IOException {
    return Restart.of(Follows.class, HBaseFollows.class, hbase);
  }

  private void checkSet(
      String call,
      Set<String> actual,
      Set<String> expected,
      Predicate<String> wasUnfollowed,
      long unfollowCount) {
    String description = model.describeRead(call);
    assertThatAnswer(actual)
        .as("%s", description)
        .suspecting(
            _ -> actual.stream().anyMatch(wasUnfollowed.and(user -> !expected.contains(user))),
            "A user is still in the set after unfollow. Does unfollow update both directions, and delete every version?")
        .suspecting(
            _ -> !expected.containsAll(actual),
            "Does the read select only this user and this direction, and return each id whole? One id can be a prefix of another, and can hold any printable delimiter.")
        .suspecting(
            _ -> hasRunConcurrently,
            "Can an update be lost? A get and then a put overwrites a concurrent writer's update. Give each follower a cell or a row.")
        .suspecting(
            _ -> expected.stream().anyMatch(wasUnfollowed.and(user -> !actual.contains(user))),
            "A follow after an unfollow is missing. A tombstone hides every put whose timestamp is not later than its own. Does the new put get a later one?")
        .otherwise(
            "Does follow store both directions, with a key of its own for each pair, and does unfollow remove only that pair?")
        .isEqualTo(expected);
    long memberCount = expected.size() + unfollowCount;
    String check = "Does each direction have a row or a key range that begins with this user?";
    assertThat(hbase.cost())
        .as("%s", description)
        .readAtMostRows(2 * memberCount + 10, check)
        .shippedAtMostCells(4 * memberCount + 10, check)
        .madeAtMostRoundTrips(10, "Is the set read with one scan, or with one batch of Gets?")
        .sentAtMostMutations(0, "This method only reads.");
  }
}
