package hbaselabs.socialfeed.testsupport;

import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** User ids, times and scenarios that several tasks use. */
public final class FeedFixtures {
  /** 2020-01-01. */
  public static final long BASE_TIME = 1_577_836_800_000L;

  /** 2100-01-01. */
  public static final long MAX_TIME = 4_102_444_800_000L;

  /** Prefixes of each other, with delimiters, with equal hash codes, and outside ASCII. */
  public static final List<String> AWKWARD_USERS =
      Stream.concat(
              Stream.of("ann", "anna", "Ann", "ann9", "Aa", "BB", "李", "李雷", "王", "ann🙂"),
              "#|:_-/,;.@~ ".chars().mapToObj(delimiter -> "ann" + (char) delimiter + "9"))
          .toList();

  /** So few that none of them can become popular by following each other. */
  public static final List<String> RANDOM_USERS = List.of("ann", "anna", "ann#9", "李", "李雷");

  private FeedFixtures() {}

  public static List<String> generateUsers(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(index -> prefix + index).toList();
  }

  /** Returns one of a few times, so that many posts share one. */
  public static long generateTime(RandomGenerator random) {
    return BASE_TIME + random.nextInt(12) * 100L;
  }

  public static <T> T pickElement(RandomGenerator random, List<T> elements) {
    return elements.get(random.nextInt(elements.size()));
  }

  /** Makes a random one of {@link #RANDOM_USERS} publish, follow or unfollow. */
  public static void runRandomWrite(RandomGenerator random, PostClient posts, FollowClient follows)
      throws IOException {
    String user = pickElement(random, RANDOM_USERS);
    String other =
        pickElement(random, RANDOM_USERS.stream().filter(id -> !id.equals(user)).toList());
    switch (random.nextInt(5)) {
      case 0, 1 -> posts.publishPost(user, generateTime(random));
      case 2, 3 -> follows.follow(user, other);
      default -> follows.unfollow(user, other);
    }
  }
}
