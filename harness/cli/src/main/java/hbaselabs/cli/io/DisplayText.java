package hbaselabs.cli.io;

import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.Collectors;

/** Formats values for messages, without color. */
public final class DisplayText {
  private static final int MAX_NAME_LENGTH = 160;
  private static final int MAX_LISTED_NAMES = 5;

  private DisplayText() {}

  /** Returns a path that is valid from the working directory, so that a terminal can link it. */
  public static String formatPath(Path path) {
    Path workingDirectory = Path.of("").toAbsolutePath();
    return (path.startsWith(workingDirectory) ? workingDirectory.relativize(path) : path)
        .toString();
  }

  /** Returns text such as "1 task" or "2 tasks". */
  public static String formatCount(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Replaces the middle of a text of more than {@code maxLength} code points with an ellipsis. */
  public static String abbreviate(String text, int maxLength) {
    if (text.codePointCount(0, text.length()) <= maxLength) {
      return text;
    }
    int keptLength = (maxLength - 1) / 2;
    return text.substring(0, text.offsetByCodePoints(0, keptLength))
        + "…"
        + text.substring(text.offsetByCodePoints(text.length(), -keptLength));
  }

  /** Bounds the length of an untrusted name. */
  public static String abbreviateName(String name) {
    return abbreviate(name, MAX_NAME_LENGTH);
  }

  /** Lists the first few of {@code names}, and counts the rest. */
  public static String formatNames(Collection<String> names) {
    int omittedCount = names.size() - MAX_LISTED_NAMES;
    return names.stream()
        .limit(MAX_LISTED_NAMES)
        .map(DisplayText::abbreviateName)
        .collect(
            Collectors.joining(", ", "", omittedCount > 0 ? " and " + omittedCount + " more" : ""));
  }

  /** Keeps untrusted text from moving the cursor or changing the terminal's colors. */
  public static String stripControlCharacters(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "");
  }
}
