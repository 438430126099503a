package hbaselabs.cli.submission;

import hbaselabs.cli.course.JavaOutline;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** A Java file or a script, and what it declares. Works on code that does not compile. */
final class SourceFile {
  /** The UTF-8 byte-order mark, read as Latin-1. */
  private static final String BYTE_ORDER_MARK = "ï»¿";

  private final String path;
  private final byte[] contents;
  private final boolean java;
  private final List<String> typeNames;
  private final String packageName;
  private final String code;

  SourceFile(String path, byte[] bytes, boolean java) {
    this.path = path;
    this.java = java;
    // Latin-1 keeps every other byte, whatever the file's encoding.
    contents =
        Strings.CS
            .removeStart(new String(bytes, StandardCharsets.ISO_8859_1), BYTE_ORDER_MARK)
            .replaceAll("\\r\\n?", "\n")
            .getBytes(StandardCharsets.ISO_8859_1);
    String text = new String(contents, StandardCharsets.UTF_8);
    var outline = JavaOutline.parse(java ? text : "");
    packageName = outline.packageName();
    typeNames = outline.typeNames();
    code =
        java
            ? String.join(" ", outline.codeTokens())
            : text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#") && !line.startsWith("--"))
                .collect(Collectors.joining("\n"));
  }

  /** The path in the upload, through any nested archives. */
  String path() {
    return path;
  }

  /** The bytes, with LF line endings and no byte-order mark. */
  byte[] contents() {
    return contents;
  }

  boolean isJava() {
    return java;
  }

  String packageName() {
    return packageName;
  }

  /** The top-level types, the public one first. */
  List<String> typeNames() {
    return typeNames;
  }

  /** The code without comments and layout. Two files with the same code are the same version. */
  String code() {
    return code;
  }

  String getFileName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Returns the type that the file is named after, or else its public or first type. */
  String getMainTypeName() {
    String stem = StringUtils.substringBefore(getFileName(), '.');
    return typeNames.isEmpty() || typeNames.contains(stem) ? stem : typeNames.getFirst();
  }

  /** Returns the path below {@code src/main} that the Java declarations call for. */
  String getDeclaredPath() {
    String directory = packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
    return "java/" + directory + getMainTypeName() + ".java";
  }

  /** Returns the path up to and including {@code src/main/}, or empty if it has none. */
  String getSourceRoot() {
    int index = ("/" + path).lastIndexOf("/src/main/");
    return index < 0 ? "" : path.substring(0, index) + "src/main/";
  }

  /** Whether this file's code names the main type of {@code other}, and can see it. */
  boolean refersTo(SourceFile other) {
    return containsTokens(other.getMainTypeName())
        && (packageName.equals(other.packageName)
            || containsTokens(other.packageName.replace(".", " . ") + " ."));
  }

  boolean containsTokens(String tokens) {
    return code.contains(" " + tokens + " ");
  }

  boolean isBackup() {
    return FileNames.isBackup(getFileName());
  }
}
