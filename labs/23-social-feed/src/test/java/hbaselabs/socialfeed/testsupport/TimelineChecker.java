package hbaselabs.socialfeed.testsupport;

import hbaselabs.socialfeed.HBaseTimeline;
import hbaselabs.socialfeed.SocialFeed.Page;
import hbaselabs.socialfeed.SocialFeed.Post;
import hbaselabs.socialfeed.SocialFeed.Timeline;
import hbaselabs.testkit.Restart;
import hbaselabs.testkit.Sandbox;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Checks the answer to 23.3 on one author's timeline. */
public final class TimelineChecker extends PageChecker {
  public TimelineChecker(Sandbox hbase, FeedModel model, String author) {
    super(hbase, model, "getTimeline", author);
  }

  @Override
  Page readPage(String cursor, int size) throws IOException {
    return Restart.of(Timeline.class, HBaseTimeline.class, hbase).getTimeline(user, cursor, size);
  }

  @Override
  List<Post> selectExpectedPosts() {
    return model.selectNewestFirst(user::equals);
  }

  @Override
  OptionalLong getBudgetFactor() {
    return OptionalLong.of(1);
  }

  @Override
  String getBudgetCheck() {
    return "Are an author's posts stored together, in order of time? Does the read start at the cursor, stop when the page is full, and fetch any referenced posts in one batch?";
  }

  @Override
  String explainUnexpectedPost(Post post) {
    return "This is another author's post. Does the read stop at the end of this author's keys, with a cursor too? One id can be a prefix of another, can hold any printable delimiter, and can have the same hashCode.";
  }

  @Override
  Optional<String> explainMissingPost(Post post) {
    return Optional.empty();
  }
}
