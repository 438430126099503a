package hbaselabs.cli.submission;

import hbaselabs.cli.io.ArchiveEntry;
import hbaselabs.cli.io.ArchiveFormat;
import hbaselabs.cli.io.ArchiveReader;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.Json;
import hbaselabs.cli.io.UntrustedArchive;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;

/**
 * Reads every source file of one student's uploads, through nested archives. Anything unreadable
 * that could hold an answer is a {@link CommandException}.
 */
final class UploadScanner {
  static final int MAX_FILE_BYTES = 1 << 20;
  static final long MAX_TOTAL_BYTES = 20 << 20;
  static final int MAX_FILES = 5_000;
  private static final int MAX_ARCHIVES = 100;
  private static final int MAX_NESTING_DEPTH = 5;
  private static final Pattern SOLUTION_DIRECTORY =
      Pattern.compile("(?<=^|/)solutions[^/]*/\\d\\d-[a-z0-9-]+/");
  private static final Pattern SOLUTION_MARKER = Pattern.compile("(//|#|--) BEGIN \\d\\d\\.\\d");
  private static final Pattern RESOURCE_DIRECTORY = Pattern.compile("(^|/)src/\\w+/resources/");
  private static final Pattern PROJECT_DIRECTORY =
      Pattern.compile("(^|/)(src(/|$)|(labs|\\d\\d-[a-z0-9-]+)$)");

  private final ArchiveReader reader;
  private final List<LabSkeleton> skeletons;
  private final List<SourceFile> sourceFiles = new ArrayList<>();
  private final List<ArchiveEntry> otherFiles = new ArrayList<>();
  private final SortedSet<String> declaredIds = new TreeSet<>();
  private int entryCount;
  private int archiveCount;
  private long byteCount;

  UploadScanner(ArchiveReader reader, List<LabSkeleton> skeletons) {
    this.reader = reader;
    this.skeletons = skeletons;
  }

  List<SourceFile> sourceFiles() {
    return sourceFiles;
  }

  /** The files that are neither sources nor archives, such as data and reports. */
  List<ArchiveEntry> otherFiles() {
    return otherFiles;
  }

  /** The values of {@code submit --id}. */
  SortedSet<String> declaredIds() {
    return declaredIds;
  }

  void scanEntries(List<ArchiveEntry> entries) {
    scanEntries(entries, 0);
  }

  private void scanEntries(List<ArchiveEntry> entries, int depth) {
    Set<String> paths = entries.stream().map(ArchiveEntry::name).collect(Collectors.toSet());
    List<ArchiveEntry> files =
        entries.stream()
            .filter(entry -> entry.kind() != ArchiveEntry.Kind.DIRECTORY)
            .filter(entry -> !FileNames.isSystemFile(entry))
            .filter(entry -> !FileNames.isKitOrBuildOutput(entry.name(), paths))
            .toList();
    entryCount += files.size();
    UntrustedArchive.checkEntryCount(entryCount);
    var sortedPaths = new TreeSet<>(paths);
    for (ArchiveEntry file : files) {
      if (!isReleasedSolution(file, sortedPaths)) {
        scanFile(file, depth);
      }
    }
  }

  /**
   * A student's own directory named {@code solutions} has no markers and no {@code labs} beside it.
   */
  private static boolean isReleasedSolution(ArchiveEntry file, SortedSet<String> paths) {
    Matcher directory = SOLUTION_DIRECTORY.matcher(file.name());
    if (!directory.find()) {
      return false;
    }
    String labsPrefix = file.name().substring(0, directory.start()) + "labs/";
    return !paths.subSet(labsPrefix, labsPrefix + Character.MAX_VALUE).isEmpty()
        || SOLUTION_MARKER
            .matcher(new String(file.readPrefix(MAX_FILE_BYTES), StandardCharsets.UTF_8))
            .find();
  }

  private void scanFile(ArchiveEntry file, int depth) {
    String fileName = file.getFileName();
    String extension = FileNames.getSourceExtension(fileName);
    Optional<SourceFile> skeletonFile =
        skeletons.stream()
            .flatMap(skeleton -> skeleton.findByFileName(fileName).stream())
            .findFirst();
    boolean source = !extension.isEmpty() || skeletonFile.isPresent();
    boolean resource = RESOURCE_DIRECTORY.matcher(file.name()).find();
    boolean archive = FileNames.hasArchiveExtension(fileName);
    if (file.kind() == ArchiveEntry.Kind.LINK
        && !source
        && !archive
        && file.name().contains("/")
        && !PROJECT_DIRECTORY.matcher(file.name()).find()) {
      return;
    }
    file.requireValid();
    if (fileName.equals(SubmissionManifest.FILE_NAME)) {
      readDeclaredId(file);
    } else if (source) {
      readSourceFile(file, extension, skeletonFile);
    } else if (!resource && (archive || isRenamedArchive(file))) {
      scanArchive(file, depth);
    } else {
      otherFiles.add(file);
    }
  }

  private static boolean isRenamedArchive(ArchiveEntry file) {
    // Throws for a directory that could not be listed.
    var _ = file.readPrefix(0);
    return !FileNames.hasDocumentExtension(file.name()) && ArchiveFormat.detect(file).isPresent();
  }

  private void scanArchive(ArchiveEntry archive, int depth) {
    if (++archiveCount > MAX_ARCHIVES || depth >= MAX_NESTING_DEPTH) {
      throw new CommandException(
          "it has more than the limit of %d archives, or of %d inside one another"
              .formatted(MAX_ARCHIVES, MAX_NESTING_DEPTH));
    }
    scanEntries(
        reader.listEntries(archive).stream()
            .map(entry -> entry.withName(archive.name() + "/" + entry.name()))
            .toList(),
        depth + 1);
  }

  private void readSourceFile(
      ArchiveEntry file, String extension, Optional<SourceFile> skeletonFile) {
    boolean likelyAnswer = !extension.isEmpty() && skeletonFile.isPresent();
    if (!likelyAnswer && file.readPrefix(MAX_FILE_BYTES + 1).length > MAX_FILE_BYTES) {
      otherFiles.add(file);
      return;
    }
    byte[] contents = file.readContents(MAX_FILE_BYTES);
    byteCount += contents.length;
    if (byteCount > MAX_TOTAL_BYTES || sourceFiles.size() >= MAX_FILES) {
      throw new CommandException(
          "its source files exceed the limit of %,d files or %d MB"
              .formatted(MAX_FILES, MAX_TOTAL_BYTES >> 20));
    }
    boolean java =
        extension.isEmpty() ? skeletonFile.orElseThrow().isJava() : extension.equals("java");
    var sourceFile = new SourceFile(file.name(), contents, java);
    if (java && extension.isEmpty() && sourceFile.typeNames().isEmpty()) {
      // A text file that is named after a class, but holds prose.
      otherFiles.add(file);
    } else {
      sourceFiles.add(sourceFile);
    }
  }

  private void readDeclaredId(ArchiveEntry manifest) {
    try {
      String id =
          Json.MAPPER
              .readTree(manifest.readContents(MAX_FILE_BYTES))
              .path(SubmissionManifest.STUDENT_ID_KEY)
              .asString("");
      if (!id.isBlank()) {
        declaredIds.add(DisplayText.abbreviateName(id.strip()));
      }
    } catch (JacksonException | CommandException _) {
      // The manifest only helps to identify the student, so a corrupt one is ignored.
    }
  }
}
