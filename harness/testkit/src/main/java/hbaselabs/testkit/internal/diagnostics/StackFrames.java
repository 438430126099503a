package hbaselabs.testkit.internal.diagnostics;

import java.util.regex.Pattern;

/** Parses stack traces that arrive as text, from a server or a YARN container. */
public final class StackFrames {
  private static final Pattern FRAME =
      Pattern.compile("\\tat (?:\\S*/)?([\\w.$]+)\\.([\\w$<>]+)\\((\\w+\\.java):(\\d+)\\)");

  private StackFrames() {}

  public static StackTraceElement[] parse(String stackTrace) {
    return FRAME
        .matcher(stackTrace)
        .results()
        .map(frame ->
            new StackTraceElement(
                frame.group(1), frame.group(2), frame.group(3), Integer.parseInt(frame.group(4))))
        .toArray(StackTraceElement[]::new);
  }
}
