package hbaselabs.cli.submission;

import hbaselabs.cli.io.ArchiveEntry;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.SourceTree;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** The files to grade from one student's uploads, in the course's layout. */
final class SubmittedSources {
  private static final int MAX_FILE_NAME_BYTES = 255;
  private static final int MAX_PATH_BYTES = 700;

  private final SortedMap<String, byte[]> files = new TreeMap<>();
  private final List<String> notes = new ArrayList<>();
  private final List<String> omittedPaths = new ArrayList<>();
  private long resourceByteCount;

  /** Throws a {@link CommandException} if the upload has no answers, or they are uncertain. */
  SubmittedSources(UploadScanner upload, List<LabSkeleton> skeletons) {
    List<AnswerSelector> selectors = new ArrayList<>();
    for (LabSkeleton skeleton : skeletons) {
      var selector = new AnswerSelector(skeleton, upload.sourceFiles(), notes);
      selectors.add(selector);
      String directory = "labs/" + skeleton.lab().id() + "/src/main/";
      selector.selectedFiles().forEach((path, file) -> addFile(directory + path, file.contents()));
      for (String root :
          selector.answers().stream().map(SourceFile::getSourceRoot).distinct().toList()) {
        addResources(upload, skeleton, root, directory);
      }
    }
    List<SourceFile> unrecognized =
        upload.sourceFiles().stream()
            .filter(file -> selectors.stream().noneMatch(selector -> selector.isRecognized(file)))
            .filter(file -> couldBeAnswer(file, skeletons))
            .toList();
    boolean hasAnswers = selectors.stream().anyMatch(selector -> !selector.answers().isEmpty());
    if (files.isEmpty() || (!hasAnswers && !unrecognized.isEmpty())) {
      throw new CommandException(describeMissingAnswers(upload, skeletons, unrecognized));
    }
    if (!hasAnswers) {
      rejectUnsearchedFiles(upload);
    }
    if (!unrecognized.isEmpty()) {
      notes.add("not a file of any task: " + AnswerSelector.formatPaths(unrecognized));
    }
    if (!omittedPaths.isEmpty()) {
      notes.add("left out, over a limit: " + DisplayText.formatNames(omittedPaths));
    }
  }

  /** Zero is certain only if no file could hold the answers. */
  private static void rejectUnsearchedFiles(UploadScanner upload) {
    List<String> paths =
        upload.otherFiles().stream()
            .map(ArchiveEntry::name)
            .filter(FileNames::couldHoldSources)
            .toList();
    if (!paths.isEmpty()) {
      throw new CommandException(
          "its source files are unedited, and the answers may be in "
              + DisplayText.formatNames(paths));
    }
  }

  /** A package of the kit that no graded lab owns is that of another lab. */
  private static boolean couldBeAnswer(SourceFile file, List<LabSkeleton> skeletons) {
    if (file.code().isEmpty()) {
      return false;
    }
    if (file.isJava()) {
      return !file.packageName().startsWith("hbaselabs.")
          || skeletons.stream().anyMatch(skeleton -> skeleton.ownsPackage(file.packageName()));
    }
    String extension = "." + FileNames.getSourceExtension(file.path());
    return skeletons.stream()
        .flatMap(skeleton -> skeleton.files().stream())
        .anyMatch(original -> original.path().endsWith(extension));
  }

  private static String describeMissingAnswers(
      UploadScanner upload, List<LabSkeleton> skeletons, List<SourceFile> unrecognized) {
    String labIds =
        DisplayText.formatNames(skeletons.stream().map(skeleton -> skeleton.lab().id()).toList());
    if (!unrecognized.isEmpty()) {
      return "it has no answer to %s, and no task has a class or script such as %s"
          .formatted(labIds, AnswerSelector.formatPaths(unrecognized));
    }
    List<String> names =
        Stream.concat(
                upload.sourceFiles().stream().map(SourceFile::getFileName),
                upload.otherFiles().stream().map(ArchiveEntry::getFileName))
            .toList();
    return names.isEmpty()
        ? "it is empty"
        : "it has no source file of %s, only %s".formatted(labIds, DisplayText.formatNames(names));
  }

  /** Adds the data files and extra scripts that lie in the same {@code src/main} as an answer. */
  private void addResources(
      UploadScanner upload, LabSkeleton skeleton, String root, String directory) {
    if (root.isEmpty()) {
      return;
    }
    for (SourceFile script : upload.sourceFiles()) {
      if (!script.isJava()
          && script.path().startsWith(root)
          && skeleton.findOriginal(script).isEmpty()) {
        addFile(directory + script.path().substring(root.length()), script.contents());
      }
    }
    for (ArchiveEntry file : upload.otherFiles()) {
      if (file.name().startsWith(root) && !SourceTree.isIgnoredFileName(file.getFileName())) {
        addDataFile(directory + file.name().substring(root.length()), file);
      }
    }
  }

  private void addDataFile(String path, ArchiveEntry file) {
    if (resourceByteCount > UploadScanner.MAX_TOTAL_BYTES
        || files.size() > UploadScanner.MAX_FILES) {
      omittedPaths.add(path);
      return;
    }
    byte[] contents = file.readPrefix(UploadScanner.MAX_FILE_BYTES + 1);
    resourceByteCount += contents.length;
    if (contents.length > UploadScanner.MAX_FILE_BYTES) {
      omittedPaths.add(path);
    } else {
      addFile(path, contents);
    }
  }

  private void addFile(String path, byte[] contents) {
    if (countBytes(path) > MAX_PATH_BYTES
        || Stream.of(path.split("/")).anyMatch(name -> countBytes(name) > MAX_FILE_NAME_BYTES)) {
      omittedPaths.add(path);
      return;
    }
    byte[] previous = files.putIfAbsent(path, contents);
    if (previous != null && !Arrays.equals(previous, contents)) {
      throw new CommandException(
          "it has duplicate versions of %s that differ. Remove all but one".formatted(path));
    }
  }

  private static int countBytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8).length;
  }

  /** Remarks for the instructor on files that were renamed, ignored or not found. */
  List<String> notes() {
    return notes;
  }

  String computeDigest() {
    return DigestUtils.sha256Hex(
        files.entrySet().stream()
            .map(file -> file.getKey() + DigestUtils.sha256Hex(file.getValue()))
            .collect(Collectors.joining("\n")));
  }

  void writeTo(Path directory) {
    try {
      for (var file : files.entrySet()) {
        Path target = directory.resolve(file.getKey()).normalize();
        if (!target.startsWith(directory)) {
          throw new InvalidPathException(file.getKey(), "Not below the staging directory");
        }
        Files.createDirectories(target.getParent());
        Files.write(target, file.getValue());
      }
    } catch (IOException | InvalidPathException e) {
      throw new CommandException("it could not be unpacked (" + e + ")");
    }
  }
}
