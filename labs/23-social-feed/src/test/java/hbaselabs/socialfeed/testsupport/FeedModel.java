package hbaselabs.socialfeed.testsupport;

import hbaselabs.socialfeed.SocialFeed.Post;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The service in memory: the expected results, and the history that explains a difference. */
public final class FeedModel {
  /** An account that has ever had more followers is popular. */
  public static final int MAX_ORDINARY_FOLLOWERS = 5;

  private record Edge(String follower, String followee) {}

  private final List<Post> publishedPosts = new ArrayList<>();
  private final Set<Post> deletedPosts = new HashSet<>();
  private final Map<Edge, Integer> postCountAtFollow = new HashMap<>();
  private final Set<Edge> unfollowedEdges = new HashSet<>();
  private final Set<String> popularUsers = new HashSet<>();
  private String lastWrite = "createTables()";

  void addPost(Post post) {
    publishedPosts.add(post);
  }

  public void deletePost(Post post) {
    deletedPosts.add(post);
  }

  void follow(String follower, String followee) {
    postCountAtFollow.putIfAbsent(new Edge(follower, followee), publishedPosts.size());
    if (getFollowers(followee).size() > MAX_ORDINARY_FOLLOWERS) {
      popularUsers.add(followee);
    }
  }

  void unfollow(String follower, String followee) {
    postCountAtFollow.remove(new Edge(follower, followee));
    unfollowedEdges.add(new Edge(follower, followee));
  }

  /** Records a writing call, and waits for the next millisecond, as the contract promises. */
  public void startWrite(String call) {
    lastWrite = call;
    long startTime = System.currentTimeMillis();
    // Await polls every 2 ms, which would add seconds over the lab's many writes.
    while (System.currentTimeMillis() == startTime) {
      Thread.onSpinWait();
    }
  }

  /** Returns the start of a failure message about {@code call}. */
  public String describeRead(String call) {
    return "Called %s. The last write was %s.".formatted(call, lastWrite);
  }

  public List<Post> getPublishedPosts() {
    return List.copyOf(publishedPosts);
  }

  public Set<String> getFollowers(String user) {
    return postCountAtFollow.keySet().stream()
        .filter(edge -> edge.followee().equals(user))
        .map(Edge::follower)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  public Set<String> getFollowees(String user) {
    return postCountAtFollow.keySet().stream()
        .filter(edge -> edge.follower().equals(user))
        .map(Edge::followee)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  List<Post> selectNewestFirst(Predicate<String> isAuthorIncluded) {
    return publishedPosts.stream()
        .filter(post -> isAuthorIncluded.test(post.author()) && !isDeleted(post))
        .sorted(Comparator.comparingLong(Post::time).reversed())
        .toList();
  }

  boolean isDeleted(Post post) {
    return deletedPosts.contains(post);
  }

  boolean hasDeletedPosts() {
    return !deletedPosts.isEmpty();
  }

  boolean isPopular(String user) {
    return popularUsers.contains(user);
  }

  boolean hasUnfollowed(String follower, String followee) {
    return unfollowedEdges.contains(new Edge(follower, followee));
  }

  /** Counts the users who have called {@code unfollow} on {@code user}, with or without effect. */
  public long countFormerFollowers(String user) {
    return unfollowedEdges.stream().filter(edge -> edge.followee().equals(user)).count();
  }

  long countFormerFollowees(String user) {
    return unfollowedEdges.stream().filter(edge -> edge.follower().equals(user)).count();
  }

  boolean wasPublishedBeforeFollow(Post post, String reader) {
    return publishedPosts.indexOf(post)
        < postCountAtFollow.getOrDefault(new Edge(reader, post.author()), 0);
  }
}
