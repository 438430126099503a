package hbaselabs.cli.grading;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.io.ZipBuilder;
import hbaselabs.cli.similarity.Language;
import hbaselabs.cli.skeleton.Skeletons;
import hbaselabs.cli.submission.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The edited source files of each row, in {@code graded-sources/DIGEST.zip}. They outlast the
 * upload, so that a later run can still compare and show them.
 */
public final class GradedSources {
  private static final Pattern FILE_NAME = Pattern.compile("[0-9a-f]{64}\\.zip");
  private static final int MAX_FILE_LENGTH = 50_000;

  /** For all files that a student adds to one lab. */
  private static final int MAX_ADDED_LENGTH = 100_000;

  private static final String TRUNCATION_NOTICE =
      "\n[Too long: the rest is neither shown nor compared.]\n";

  private final Map<String, Path> filesByStudent;

  private GradedSources(Map<String, Path> filesByStudent) {
    this.filesByStudent = filesByStudent;
  }

  /** Stores the new sources among {@code rows}, and deletes those that no row has any more. */
  static GradedSources store(GradeStore store, List<Lab> labs, List<Submission> rows)
      throws IOException {
    Path directory = store.directory().resolve("graded-sources");
    Map<Lab, SourceTree> skeletons = new HashMap<>();
    Map<String, Path> files = new HashMap<>();
    for (Submission row : rows) {
      String fileName = row.digest() + ".zip";
      if (!FILE_NAME.matcher(fileName).matches()) {
        continue;
      }
      Path file = directory.resolve(fileName);
      Path root = row.root();
      if (root != null && !Files.exists(file)) {
        var zip = new ZipBuilder();
        for (Lab lab : labs) {
          zip.addTree(
              lab.id(),
              selectEditedFiles(
                  SourceTree.read(lab.getSourceDirectoryIn(root)),
                  skeletons.computeIfAbsent(lab, Skeletons::load)));
        }
        zip.writeTo(file, "");
      }
      if (Files.exists(file)) {
        files.put(row.student(), file);
      }
    }
    GeneratedFiles.deleteOthers(directory, FILE_NAME, Set.copyOf(files.values()));
    return new GradedSources(files);
  }

  /** Returns the source files that differ from {@code skeleton}, with a bounded length. */
  public static SourceTree selectEditedFiles(SourceTree sources, SourceTree skeleton) {
    SortedMap<String, String> selected = new TreeMap<>();
    int remainingAddedLength = MAX_ADDED_LENGTH;
    for (var file : sources.files().entrySet()) {
      String text = file.getValue();
      String original = skeleton.files().get(file.getKey());
      if (text.equals(original) || Language.findByPath(file.getKey()).isEmpty()) {
        continue;
      }
      int length = Math.min(text.length(), MAX_FILE_LENGTH);
      if (original == null) {
        length = Math.min(length, remainingAddedLength);
        remainingAddedLength -= length;
      }
      selected.put(
          file.getKey(),
          length == text.length() ? text : text.substring(0, length) + TRUNCATION_NOTICE);
    }
    return new SourceTree(selected);
  }

  /** False for a row that has nothing to grade, or that a version without this store graded. */
  public boolean hasSources(String student) {
    return filesByStudent.containsKey(student);
  }

  /** Returns an empty tree if {@code student} has edited no file of {@code lab}. */
  public SourceTree readSources(String student, Lab lab) {
    return new SourceTree(
        Optional.ofNullable(filesByStudent.get(student))
            .map(file -> readEntries(file, lab.id() + "/"))
            .orElseGet(TreeMap::new));
  }

  private static SortedMap<String, String> readEntries(Path file, String prefix) {
    SortedMap<String, String> texts = new TreeMap<>();
    try (var zip = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (entry.getName().startsWith(prefix)) {
          texts.put(
              entry.getName().substring(prefix.length()),
              SourceTree.decodeText(zip.getInputStream(entry).readAllBytes()));
        }
      }
    } catch (IOException e) {
      throw new CommandException(
          "%s cannot be read (%s). Delete it: grading its upload again restores it."
              .formatted(file, e.getMessage()));
    }
    return texts;
  }
}
