package hbaselabs.testkit.internal.explanation;

import hbaselabs.testkit.internal.cluster.SandboxCleaner;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.ipc.RemoteException;

/** Formats values as a user of HBase's shell would type them. */
public final class Literals {
  private static final int MAX_SHOWN_BYTES = 40;
  private static final Pattern READABLE_TEXT = Pattern.compile("[\\p{L}\\p{N}\\p{P} -~]*");

  /** The namespace that {@code SandboxCleaner} generates for a test. */
  private static final String NAMESPACE = SandboxCleaner.RUN_PREFIX + "\\p{XDigit}{8}";

  private static final Pattern READ_ONLY_TABLE =
      Pattern.compile(NAMESPACE + ":([\\w.-]+)_\\p{XDigit}{8}\\b");

  private Literals() {}

  /** Returns the name that the test gave to the table, without the generated parts. */
  public static String formatTableName(TableName table) {
    return removeGeneratedNames(table.getNameAsString());
  }

  static String quoteTable(TableName table) {
    return "'" + formatTableName(table) + "'";
  }

  static String quoteName(String name) {
    return "'" + removeGeneratedNames(name) + "'";
  }

  static String removeGeneratedNames(String text) {
    return READ_ONLY_TABLE
        .matcher(text)
        .replaceAll("$1")
        .replaceAll(NAMESPACE + ":", "")
        .replaceAll(NAMESPACE, "lab");
  }

  /** Ruby interprets escapes only between double quotes. */
  static String quote(byte[] bytes) {
    String text = escape(bytes);
    return text.contains("\\") || text.contains("'")
        ? '"' + text.replace("\"", "\\\"") + '"'
        : "'" + text + "'";
  }

  /** Returns readable UTF-8 as it is, and other bytes as {@code \xNN}. Truncates a long value. */
  static String escape(byte[] bytes) {
    String text = Bytes.toString(bytes);
    if (READABLE_TEXT.matcher(text).matches() && !text.contains("\\")) {
      return Bounds.limitText(text, MAX_SHOWN_BYTES);
    }
    int shownLength = Math.min(bytes.length, MAX_SHOWN_BYTES / 2);
    return Bytes.toStringBinary(bytes, 0, shownLength) + (shownLength < bytes.length ? "…" : "");
  }

  /** Lists the first few {@code elements}, with an ellipsis for the rest. */
  static String formatList(List<String> elements) {
    int maxCount = 6;
    return elements.stream()
        .limit(maxCount)
        .collect(Collectors.joining(", ", "[", elements.size() > maxCount ? ", …]" : "]"));
  }

  /** Returns the exception's simple class name and the first line of its message. */
  static String formatError(Throwable error) {
    String className =
        error instanceof RemoteException remote
            ? remote.getClassName()
            : error.getClass().getName();
    String message =
        Objects.requireNonNullElse(error.getMessage(), "").lines().findFirst().orElse("");
    message = message.replace(className + ": ", "");
    return removeGeneratedNames(
        formatClassName(className) + (message.isEmpty() ? "" : ": " + message));
  }

  static String formatClassName(String className) {
    return className.replaceFirst(".*[.$]", "");
  }
}
