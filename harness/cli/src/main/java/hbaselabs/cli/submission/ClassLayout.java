package hbaselabs.cli.submission;

import hbaselabs.cli.course.Course;
import hbaselabs.cli.io.ArchiveEntry;
import hbaselabs.cli.io.ArchiveReader;
import hbaselabs.cli.io.CommandException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds the students' uploads in a download, inside any directories that wrap the whole class. */
record ClassLayout(ArchiveReader reader, Roster roster, Path labsDirectory) {
  private static final int MAX_WRAPPER_DEPTH = 5;
  private static final Set<String> PROJECT_FILE_NAMES =
      Set.of("labs", "src", "hbaselabs", "pom.xml", SubmissionManifest.FILE_NAME);
  private static final List<String> SUBMIT_FILE_NAMES =
      List.of("labs", SubmissionManifest.FILE_NAME);

  /** Such as "Section A", "2301班" or "CS4401". */
  private static final Pattern CLASS_NAME =
      Pattern.compile(
          "(?i:^(sec|section|class|cohort|course)(?![a-z]))|班$|^[A-Z]{2,4}[ -]?\\d{3,4}(?!\\d)");

  /** The strength of the evidence that a directory or archive holds several students. */
  private enum Evidence {
    NONE,
    /** The names could also be those of one student's files. */
    WEAK,
    STRONG
  }

  /** The uploads in a directory or archive. */
  private record Contents(Evidence evidence, List<Upload> uploads) {
    static final Contents ONE_STUDENT = new Contents(Evidence.NONE, List.of());
  }

  List<Upload> findUploads(List<ArchiveEntry> entries) {
    List<Upload> uploads = Upload.groupEntries("", entries);
    if (uploads.stream().map(Upload::fileName).toList().equals(SUBMIT_FILE_NAMES)) {
      throw new CommandException(
          "it is one student's submission. Put it in a directory, and grade that directory");
    }
    return unwrapUploads(uploads, true, 0).uploads();
  }

  /** Weak evidence counts only if it holds for every sibling, as for a class's sections. */
  private Contents unwrapUploads(List<Upload> uploads, boolean parentIsOnly, int depth) {
    long bundleCount = uploads.stream().filter(Upload::isBundle).count();
    List<Contents> contents =
        uploads.stream()
            .map(upload -> inspectUpload(upload, parentIsOnly && bundleCount == 1, depth))
            .toList();
    long wrapperCount = contents.stream().filter(each -> each.evidence() != Evidence.NONE).count();
    Evidence required = wrapperCount == bundleCount ? Evidence.WEAK : Evidence.STRONG;
    Evidence strongest = Evidence.NONE;
    List<Upload> unwrapped = new ArrayList<>();
    for (int index = 0; index < uploads.size(); index++) {
      Evidence evidence = contents.get(index).evidence();
      if (evidence.compareTo(required) >= 0) {
        unwrapped.addAll(contents.get(index).uploads());
        strongest = evidence.compareTo(strongest) > 0 ? evidence : strongest;
      } else {
        unwrapped.add(uploads.get(index));
      }
    }
    return new Contents(strongest, unwrapped);
  }

  private Contents inspectUpload(Upload upload, boolean onlyBundle, int depth) {
    boolean numbered = !upload.name().findStudentNumbers().isEmpty();
    if (depth >= MAX_WRAPPER_DEPTH
        || !upload.isBundle()
        || !getConfirmedKey(upload).isEmpty()
        || (!upload.isDirectory() && !onlyBundle)) {
      return Contents.ONE_STUDENT;
    }
    List<Upload> children = listChildren(upload);
    if (children.stream().anyMatch(this::isProjectFile)) {
      return Contents.ONE_STUDENT;
    }
    Contents nested = unwrapUploads(children, onlyBundle, depth + 1);
    List<Upload> bundles = children.stream().filter(Upload::isBundle).toList();
    long confirmedCount = countKeys(children, this::getConfirmedKey);
    long numberCount =
        countKeys(bundles, child -> String.join(" ", child.name().findStudentNumbers()));
    long nameCount = countKeys(bundles, child -> child.name().getPersonKey());
    boolean genericName = upload.name().getPersonKey().isEmpty();
    boolean className = genericName || CLASS_NAME.matcher(upload.name().student()).find();
    boolean wrapsOneStudent = !numbered && bundles.size() <= 1 && confirmedCount + numberCount > 0;
    if (confirmedCount > 1 || (genericName && (numberCount > 1 || wrapsOneStudent))) {
      return new Contents(Evidence.STRONG, nested.uploads());
    }
    boolean wrapsNumbers = numberCount > 1 && (className || onlyBundle || !numbered);
    boolean wrapsNames =
        nameCount > 1 && (className || (onlyBundle && (!numbered || nameCount > 2)));
    return wrapsNumbers || wrapsNames || (wrapsOneStudent && onlyBundle)
        ? new Contents(Evidence.WEAK, nested.uploads())
        : nested;
  }

  /** Returns a key for a student whom a course system or the roster names, or else empty. */
  private String getConfirmedKey(Upload upload) {
    return upload.name().isFromCourseSystem() || !roster.match(upload.name()).candidates().isEmpty()
        ? upload.name().getPersonKey()
        : "";
  }

  private static long countKeys(List<Upload> uploads, Function<Upload, String> toKey) {
    return uploads.stream().map(toKey).filter(key -> !key.isEmpty()).distinct().count();
  }

  private boolean isProjectFile(Upload upload) {
    return PROJECT_FILE_NAMES.contains(upload.fileName())
        || (Course.LAB_ID.matcher(upload.name().student()).matches()
            && Files.exists(labsDirectory.resolve(upload.name().student())))
        || (upload.fileName().endsWith(".java") && !upload.name().isFromCourseSystem());
  }

  /** An archive that cannot be opened has none: its own row reports the cause. */
  private List<Upload> listChildren(Upload upload) {
    int prefixLength = upload.fileName().length() + 1;
    try {
      return Upload.groupEntries(
          upload.getPath() + "/",
          upload.isDirectory()
              ? upload.entries().stream()
                  .filter(entry -> entry.name().length() > prefixLength)
                  .map(entry -> entry.withName(entry.name().substring(prefixLength)))
                  .toList()
              : reader.listEntries(upload.entries().getFirst()));
    } catch (CommandException _) {
      return List.of();
    }
  }
}
