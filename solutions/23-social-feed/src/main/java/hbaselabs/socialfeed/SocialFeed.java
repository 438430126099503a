package hbaselabs.socialfeed;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The contract of the service. Do not change this file.
 *
 * <p>A user id is 1 to 40 characters of any Unicode text without control characters, and case
 * matters. Users do not register: one who has done nothing has no posts and no followers.
 *
 * <p>A write is visible to every call that starts after it returns. The clock advances by at least
 * one millisecond between two writing calls. A method that reads must not write.
 */
public interface SocialFeed {
  /** A stored post. {@code time} is the value that was passed to {@link Posts#publishPost}. */
  record Post(String id, String author, long time, String text) {}

  /**
   * A part of a list of posts, newest first. Posts of equal time may be in any order, but paging
   * must return each exactly once.
   *
   * <p>A cursor is a position in the list. It stays valid when posts are added or removed, the last
   * post of its page included, and for any page size. Each call reads the list as it is then.
   *
   * @param posts as many as were requested, unless fewer remain; possibly none
   * @param next the cursor of the next page; empty if and only if no post follows this page
   */
  record Page(List<Post> posts, Optional<String> next) {}

  /** Task 23.1. */
  interface Posts {
    /** Creates the tables of all tasks. Called once, first, on an empty namespace. */
    void createTables() throws IOException;

    /**
     * Stores a post, and returns its new, non-empty id. Equal arguments make another post.
     *
     * @param time milliseconds since 1970, from 0 to the year 2100. Posts arrive in any order of
     *     time, and a time can be in the future
     * @param text up to 280 characters, possibly none. It can hold tabs and line breaks
     */
    String publishPost(String author, long time, String text) throws IOException;

    /** Returns the post, or empty if none has this {@code id}, which is any non-empty text. */
    Optional<Post> findPost(String id) throws IOException;
  }

  /** Task 23.2. Following has a direction. {@code follower} never equals {@code followee}. */
  interface Follows {
    /** Changes nothing if {@code follower} already follows {@code followee}. */
    void follow(String follower, String followee) throws IOException;

    /** Changes nothing if {@code follower} does not follow {@code followee}. */
    void unfollow(String follower, String followee) throws IOException;

    /** Returns the users who follow {@code user}. */
    Set<String> getFollowers(String user) throws IOException;

    /** Returns the users whom {@code user} follows. */
    Set<String> getFollowees(String user) throws IOException;
  }

  /** Task 23.3. */
  interface Timeline {
    /**
     * Returns a page of the posts of {@code author}.
     *
     * @param cursor null for the first page, or else from an earlier page of this timeline
     * @param size from 1 to 100
     */
    Page getTimeline(String author, @Nullable String cursor, int size) throws IOException;
  }

  /** Task 23.4. */
  interface HomeFeed {
    /**
     * Returns a page of all posts of the users whom {@code reader} follows now, whether they were
     * published before or after the follow. The reader's own posts are not included.
     *
     * @param cursor null for the first page, or else from an earlier page of this home feed
     * @param size from 1 to 100
     */
    Page getHomeFeed(String reader, @Nullable String cursor, int size) throws IOException;
  }

  /** Task 23.5. */
  interface FollowerCounter {
    /** Returns the exact number of users who follow {@code user} now. */
    long countFollowers(String user) throws IOException;
  }

  /** Task 23.6. */
  interface PostDeleter {
    /**
     * Removes a post from the results of every method. Changes nothing if no post has this {@code
     * id}, which is any non-empty text.
     */
    void deletePost(String id) throws IOException;
  }
}
