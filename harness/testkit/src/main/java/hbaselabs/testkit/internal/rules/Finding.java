package hbaselabs.testkit.internal.rules;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A cause, with the evidence for it.
 *
 * @param sourceLocation {@code path:line} of the evidence, if known
 */
record Finding(@Nullable String sourceLocation, String text) {
  private static final Pattern GROUP_REFERENCE = Pattern.compile("\\$(\\d)");

  /** {@code predicate} continues a sentence whose subject is the location: "scans with …". */
  static Finding at(@Nullable String sourceLocation, String predicate) {
    String subject = sourceLocation == null ? "Your code" : FilenameUtils.getName(sourceLocation);
    return new Finding(sourceLocation, subject + " " + predicate);
  }

  static Finding of(String sentence) {
    return new Finding(null, sentence);
  }

  /** Replaces each {@code $1} to {@code $9} in {@code template} with that group of the match. */
  static String expandGroups(String template, MatchResult match) {
    return GROUP_REFERENCE
        .matcher(template)
        .replaceAll(reference ->
            Matcher.quoteReplacement(match.group(Integer.parseInt(reference.group(1)))));
  }

  /** Quotes a key or a value in the shell's notation. */
  static String quote(byte[] bytes) {
    return "'" + StringUtils.abbreviate(Bytes.toStringBinary(bytes), "…", 60) + "'";
  }
}
