package hbaselabs.socialfeed.testsupport;

import hbaselabs.socialfeed.HBaseHomeFeed;
import hbaselabs.socialfeed.SocialFeed.HomeFeed;
import hbaselabs.socialfeed.SocialFeed.Page;
import hbaselabs.socialfeed.SocialFeed.Post;
import hbaselabs.testkit.Restart;
import hbaselabs.testkit.Sandbox;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Checks the answer to 23.4 on one reader's home feed. */
public final class HomeFeedChecker extends PageChecker {
  public HomeFeedChecker(Sandbox hbase, FeedModel model, String reader) {
    super(hbase, model, "getHomeFeed", reader);
  }

  @Override
  Page readPage(String cursor, int size) throws IOException {
    return Restart.of(HomeFeed.class, HBaseHomeFeed.class, hbase).getHomeFeed(user, cursor, size);
  }

  @Override
  List<Post> selectExpectedPosts() {
    return model.selectNewestFirst(model.getFollowees(user)::contains);
  }

  @Override
  OptionalLong getBudgetFactor() {
    return model.countFormerFollowees(user) > 0
        ? OptionalLong.empty()
        : OptionalLong.of(1 + countPopularFollowees());
  }

  @Override
  String getBudgetCheck() {
    return "The reader follows %d accounts, %d of them popular. Are the ordinary accounts' posts in one range for this reader, so that a page reads nothing for each such account? Does every read start at the cursor and have a limit, and are referenced posts fetched in one batch?"
        .formatted(model.getFollowees(user).size(), countPopularFollowees());
  }

  @Override
  String explainUnexpectedPost(Post post) {
    if (post.author().equals(user)) {
      return "A home feed does not include the reader's own posts.";
    }
    return model.hasUnfollowed(user, post.author())
        ? "The reader has unfollowed this author. Are all of the author's posts removed from the feed, or skipped when it is read? A Delete hides no cell whose timestamp is later than its own."
        : "The reader does not follow this author. Do posts go to the author's followers only, and does the read stay within this reader's keys? One id can be a prefix of another.";
  }

  @Override
  Optional<String> explainMissingPost(Post post) {
    if (model.isPopular(post.author())) {
      return Optional.of(
          "Its author is or was popular, and has %d followers now. Is each post either pushed or pulled for every follower, also after the account crosses your threshold in either direction? Does one cursor fit all ranges?"
              .formatted(model.getFollowers(post.author()).size()));
    }
    // On a later page, the cursor is as likely a cause as the post's history.
    if (hasCursor() || !model.wasPublishedBeforeFollow(post, user)) {
      return Optional.empty();
    }
    return Optional.of(
        model.hasUnfollowed(user, post.author())
            ? "The reader unfollowed its author, and followed again. Does follow restore the earlier posts? A tombstone hides every put whose timestamp is not later than its own."
            : "It was published before the reader followed its author. Does follow add all earlier posts to the feed?");
  }

  private long countPopularFollowees() {
    return model.getFollowees(user).stream().filter(model::isPopular).count();
  }
}
