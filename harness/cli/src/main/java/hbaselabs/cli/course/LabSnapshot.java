package hbaselabs.cli.course;

import hbaselabs.cli.io.SourceTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * The contents of an answer and of its lab's tests, read once. Fingerprints, compilation and
 * scripts all use these bytes, so a later save cannot separate a verdict from its fingerprint.
 *
 * <p>A file's name is its path in the lab's {@code src}, such as {@code main/java/A.java}.
 */
public final class LabSnapshot {
  private static final String ANSWER_PREFIX = "main/";
  private static final String TEST_PREFIX = "test/";

  /** A larger file that is not Java source is data, which no test reads. */
  private static final long MAX_FILE_BYTES = 4 << 20;

  private final Lab lab;
  private final Path sourceDirectory;
  private final SortedMap<String, byte[]> files = new TreeMap<>();
  private final Map<String, String> digests = new HashMap<>();
  private @Nullable SortedMap<String, List<String>> declaredTypes;

  private LabSnapshot(Lab lab, Path sourceDirectory) {
    this.lab = lab;
    this.sourceDirectory = sourceDirectory;
    readFiles(ANSWER_PREFIX, sourceDirectory);
    readFiles(TEST_PREFIX, lab.getTestDirectory());
  }

  /** Reads the student's answer. */
  public static LabSnapshot read(Lab lab) {
    return read(lab, lab.getSourceDirectory());
  }

  public static LabSnapshot read(Lab lab, Path sourceDirectory) {
    return new LabSnapshot(lab, sourceDirectory);
  }

  private void readFiles(String prefix, Path directory) {
    SourceTree.listFiles(directory)
        .forEach((path, file) -> {
          try {
            if (isJavaSource(prefix + path) || file.length() <= MAX_FILE_BYTES) {
              files.put(prefix + path, Files.readAllBytes(file.toPath()));
            }
          } catch (NoSuchFileException _) {
            // An editor has deleted it since it was listed.
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  public static boolean isAnswer(String name) {
    return name.startsWith(ANSWER_PREFIX);
  }

  static boolean isJavaSource(String name) {
    return name.endsWith(".java") && name.startsWith("java/", name.indexOf('/') + 1);
  }

  public static String getTestFileName(Task task) {
    return TEST_PREFIX + task.declaration().testFile();
  }

  public Lab lab() {
    return lab;
  }

  /** The caller must not modify the arrays. */
  public SortedMap<String, byte[]> files() {
    return Collections.unmodifiableSortedMap(files);
  }

  /** Returns the path from which a file was read. */
  public Path getOriginalPath(String name) {
    return (isAnswer(name) ? sourceDirectory : lab.getTestDirectory())
        .resolve(name.substring(name.indexOf('/') + 1));
  }

  /** Returns an empty string if there is no such file. */
  public String getText(String name) {
    return SourceTree.decodeText(files.getOrDefault(name, new byte[0]));
  }

  /** Returns an empty string if there is no such file. */
  public String getDigest(String name) {
    return files.containsKey(name)
        ? digests.computeIfAbsent(name, _ -> DigestUtils.sha256Hex(files.get(name)))
        : "";
  }

  public SourceTree getAnswerTree() {
    SortedMap<String, String> texts = new TreeMap<>();
    files.keySet().stream()
        .filter(LabSnapshot::isAnswer)
        .forEach(name -> texts.put(name.substring(ANSWER_PREFIX.length()), getText(name)));
    return new SourceTree(texts);
  }

  /**
   * Returns the names of the answer's files that {@code other} lacks, has in addition, or has with
   * other text.
   */
  public List<String> findAnswerDifferences(SourceTree other) {
    return getAnswerTree().findDifferences(other).stream()
        .map(path -> ANSWER_PREFIX + path)
        .toList();
  }

  /** Returns the qualified names of each file's top-level types. */
  public SortedMap<String, List<String>> getDeclaredTypes() {
    if (declaredTypes == null) {
      SortedMap<String, List<String>> types = new TreeMap<>();
      for (String name : files.keySet()) {
        types.put(
            name,
            isJavaSource(name)
                ? JavaOutline.parse(getText(name)).listQualifiedTypeNames()
                : List.of());
      }
      declaredTypes = Collections.unmodifiableSortedMap(types);
    }
    return declaredTypes;
  }

  public boolean hasSameContents(LabSnapshot other) {
    return files.keySet().equals(other.files.keySet())
        && files.keySet().stream()
            .allMatch(name -> Arrays.equals(files.get(name), other.files.get(name)));
  }
}
