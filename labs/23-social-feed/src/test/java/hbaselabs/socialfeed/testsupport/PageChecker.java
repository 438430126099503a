package hbaselabs.socialfeed.testsupport;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.socialfeed.SocialFeed.Page;
import hbaselabs.socialfeed.SocialFeed.Post;
import hbaselabs.testkit.Sandbox;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Pages once through a list of posts, and checks each page against the model as it is then. */
public abstract class PageChecker {
  final Sandbox hbase;
  final FeedModel model;
  final String user;
  private final String methodName;
  private final List<Post> returnedPosts = new ArrayList<>();
  private String cursor;

  PageChecker(Sandbox hbase, FeedModel model, String methodName, String user) {
    this.hbase = hbase;
    this.model = model;
    this.methodName = methodName;
    this.user = user;
  }

  /** Calls the answer after a restart. */
  abstract Page readPage(String cursor, int size) throws IOException;

  abstract List<Post> selectExpectedPosts();

  /** Returns the multiple of the page budget that applies, or empty if there is no budget. */
  abstract OptionalLong getBudgetFactor();

  abstract String getBudgetCheck();

  /** Returns a check for a live post that does not belong in this list. */
  abstract String explainUnexpectedPost(Post post);

  /** Returns a check for a missing post, if its history suggests one. */
  abstract Optional<String> explainMissingPost(Post post);

  /** Checks the following pages, up to the last. */
  public void checkRemainingPages(int size) throws IOException {
    do {
      checkNextPage(size);
    } while (cursor != null);
  }

  /** Checks one page, and returns its posts. */
  public List<Post> checkNextPage(int size) throws IOException {
    String description =
        model.describeRead(
            "%s(\"%s\", %s, %d)"
                .formatted(methodName, user, cursor == null ? null : '"' + cursor + '"', size));
    List<Post> remaining =
        selectExpectedPosts().stream()
            .filter(post -> !returnedPosts.contains(post) && !isBeforeCursor(post))
            .toList();
    Page page = readPage(cursor, size);
    assertThatAnswer(page)
        .as("%s", description)
        .is("a page with no null in it", _ -> page.posts() != null && page.next() != null);
    checkMembership(description, page.posts(), remaining);
    checkTimes(description, page.posts(), remaining, size);
    int followingCount = remaining.size() - page.posts().size();
    assertThatAnswer(page.next())
        .as("%s %d posts follow this page.", description, followingCount)
        .otherwise(
            "Only one more post proves that a page is not the last. Does the code look for one beyond the page, in every range that it reads, and not count deleted posts?")
        .is(
            followingCount == 0 ? "no cursor" : "a cursor",
            next -> next.isEmpty() == (followingCount == 0));
    checkCost(description, size);
    returnedPosts.addAll(page.posts());
    cursor = page.next().orElse(null);
    return page.posts();
  }

  boolean hasCursor() {
    return cursor != null;
  }

  private boolean isBeforeCursor(Post post) {
    return !returnedPosts.isEmpty() && post.time() > returnedPosts.getLast().time();
  }

  private void checkMembership(String description, List<Post> actual, List<Post> remaining) {
    List<Post> candidates = new ArrayList<>(remaining);
    for (Post post : actual) {
      if (!candidates.remove(post)) {
        assertThatAnswer(post)
            .as("%s", description)
            .otherwise(explainWrongPost(post, remaining))
            .is("a post of this list that has not been returned yet", candidates::contains);
      }
    }
  }

  private String explainWrongPost(Post post, List<Post> remaining) {
    if (!model.getPublishedPosts().contains(post)) {
      return "No such post was published. Does each post have its author, time and text, and the id that publishPost returned?";
    }
    if (model.isDeleted(post)) {
      return "This post was deleted. Is every copy of it removed, or skipped when it is read?";
    }
    if (remaining.contains(post)) {
      return "This post is in the page twice. If it can be read from two ranges, does the merge drop the duplicate?";
    }
    return selectExpectedPosts().contains(post)
        ? "This post is before the cursor. Does every range start just after the last post returned? A start row is inclusive by default, and an offset becomes wrong when a post is added."
        : explainUnexpectedPost(post);
  }

  /** Compares times, not posts, since the order of equal times is the answer's choice. */
  private void checkTimes(String description, List<Post> actual, List<Post> remaining, int size) {
    List<Post> expected = remaining.stream().limit(size).toList();
    List<Post> missing = expected.stream().filter(post -> !actual.contains(post)).toList();
    assertThatAnswer(getTimes(actual))
        .as("%s These are the posts' times:", description)
        .suspecting(
            times -> !times.equals(times.stream().sorted(Comparator.reverseOrder()).toList()),
            "The posts are not newest first. Is the order that of the time argument? Keys sort as ascending bytes, so a time in a key needs a fixed width, and merged ranges need sorting.")
        .suspecting(times -> times.size() > size, "The page is longer than its size.")
        .otherwise(missing.isEmpty() ? "" : explainGap(missing.getFirst()))
        .isEqualTo(getTimes(expected));
  }

  private String explainGap(Post post) {
    String cursorCheck =
        cursor == null
            ? "Is each post in this list under a key of its own? Does the read start at the newest post, and is the page cut only after sorting?"
            : "Does the page start at the first post that has not been returned? Posts can share a time, so a cursor must hold more than the time, and not an offset.";
    String check =
        model.hasDeletedPosts()
            ? "Does deletePost remove only one post, and does a read continue past deleted posts until the page is full? A cursor must stay valid when posts before it are deleted."
            : explainMissingPost(post).orElse(cursorCheck);
    return "Where is the post of \"%s\" at %d? %s".formatted(post.author(), post.time(), check);
  }

  private void checkCost(String description, int size) {
    assertThat(hbase.cost()).as("%s", description).sentAtMostMutations(0, "A page only reads.");
    if (!model.hasDeletedPosts()) {
      getBudgetFactor()
          .ifPresent(factor ->
              assertThat(hbase.cost())
                  .as("%s", description)
                  .madeAtMostRoundTrips(factor * 10, getBudgetCheck())
                  .readAtMostRows(factor * (5L * size + 20), getBudgetCheck())
                  .shippedAtMostCells(factor * (15L * size + 30), getBudgetCheck()));
    }
  }

  private static List<Long> getTimes(List<Post> posts) {
    return posts.stream().map(Post::time).toList();
  }
}
