package hbaselabs.cli.io;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.ByteOrderMark;

/**
 * A snapshot of a directory: each file's text with LF line endings, by relative path. Decoding is
 * lossy, so a student's files are never rewritten from a snapshot.
 */
public record SourceTree(SortedMap<String, String> files) {
  /** Hidden, backup and swap files, which editors and file managers create. */
  private static final Pattern IGNORED_FILE_NAME =
      Pattern.compile("[.#].*|\\d+|.*(~|___|\\.(swp|tmp|bak|orig|class))");

  private static final String REPLACEMENT_CHARACTER = "\uFFFD";

  public static boolean isIgnoredFileName(String fileName) {
    return IGNORED_FILE_NAME.matcher(fileName).matches();
  }

  /** Returns an empty tree if {@code directory} does not exist. */
  public static SourceTree read(Path directory) {
    SortedMap<String, String> files = new TreeMap<>();
    listFiles(directory).forEach((name, file) -> files.put(name, readText(file.toPath())));
    return new SourceTree(files);
  }

  /** Returns the files that a tree of {@code directory} has, by relative path. */
  public static SortedMap<String, File> listFiles(Path directory) {
    SortedMap<String, File> files = new TreeMap<>();
    collectFiles(directory.toFile(), "", files);
    return files;
  }

  /** Unlike {@link Files#walk}, tolerates files that an editor deletes during the traversal. */
  private static void collectFiles(File directory, String prefix, Map<String, File> files) {
    for (File entry : Objects.requireNonNullElse(directory.listFiles(), new File[0])) {
      if (isIgnoredFileName(entry.getName())) {
        continue;
      }
      if (entry.isFile()) {
        files.put(prefix + entry.getName(), entry);
      } else if (entry.isDirectory()) {
        collectFiles(entry, prefix + entry.getName() + "/", files);
      }
    }
  }

  /** Decodes UTF-8, and converts line endings to LF. */
  public static String decodeText(byte[] contents) {
    return new String(contents, StandardCharsets.UTF_8).replace("\r\n", "\n");
  }

  /** Returns the text with LF line endings, or an empty string if {@code file} does not exist. */
  public static String readText(Path file) {
    try {
      return decodeText(Files.readAllBytes(file));
    } catch (NoSuchFileException _) {
      return "";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether text from {@link #readText} begins with a byte-order mark. */
  public static boolean hasByteOrderMark(String text) {
    return !text.isEmpty() && text.charAt(0) == ByteOrderMark.UTF_BOM;
  }

  /** Returns one message for each file that is not valid UTF-8. */
  public List<String> findEncodingErrors() {
    return files.entrySet().stream()
        .filter(file -> file.getValue().contains(REPLACEMENT_CHARACTER))
        .map(file ->
            file.getKey().replaceFirst(".*/", "")
                + " is not saved as UTF-8, but in another encoding, such as GBK")
        .toList();
  }

  /** Returns the paths that are in only one of the two trees, or whose text differs. */
  public List<String> findDifferences(SourceTree other) {
    return Stream.concat(files.keySet().stream(), other.files.keySet().stream())
        .distinct()
        .filter(path -> !Objects.equals(files.get(path), other.files.get(path)))
        .toList();
  }

  public String computeDigest() {
    return DigestUtils.sha256Hex(files.toString());
  }

  /** Returns a copy in which each file's text is {@code mapper.apply(path, text)}. */
  public SourceTree mapFiles(BinaryOperator<String> mapper) {
    SortedMap<String, String> mapped = new TreeMap<>(files);
    mapped.replaceAll(mapper);
    return new SourceTree(mapped);
  }

  public void writeTo(Path directory) throws IOException {
    for (var file : files.entrySet()) {
      Path target = directory.resolve(file.getKey());
      Files.createDirectories(target.getParent());
      Files.writeString(target, file.getValue());
    }
  }
}
