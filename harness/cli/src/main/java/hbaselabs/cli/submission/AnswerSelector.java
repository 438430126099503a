package hbaselabs.cli.submission;

import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Selects one lab's files from the source files of an upload. Where the student's answer is
 * uncertain, it throws a {@link CommandException} that names the files.
 */
final class AnswerSelector {
  private final LabSkeleton skeleton;
  private final List<String> notes;
  private final SortedMap<String, SourceFile> selected = new TreeMap<>();
  private final Set<SourceFile> recognized = new HashSet<>();
  private final Map<SourceFile, List<SourceFile>> versionsByOriginal = new HashMap<>();
  private final List<SourceFile> helpers = new ArrayList<>();
  private final List<SourceFile> answers = new ArrayList<>();

  /** Adds its remarks for the instructor to {@code notes}. */
  AnswerSelector(LabSkeleton skeleton, List<SourceFile> uploadedFiles, List<String> notes) {
    this.skeleton = skeleton;
    this.notes = notes;
    uploadedFiles.forEach(this::classifyFile);
    if (versionsByOriginal.isEmpty() && helpers.stream().noneMatch(this::isInLabPackage)) {
      return;
    }
    skeleton.files().forEach(this::selectAnswer);
    Set<SourceFile> referenced = findReferencedHelpers();
    selectHelpers(referenced);
    skeleton.files().forEach(original -> rejectMisnamedAnswers(original, referenced));
    addSkeletonFiles();
  }

  /** The files to grade, by path below {@code src/main}; empty if the lab is not in the upload. */
  SortedMap<String, SourceFile> selectedFiles() {
    return selected;
  }

  /** The selected files that the student edited in the skeleton. */
  List<SourceFile> answers() {
    return answers;
  }

  /** Whether {@code file} is known to be a lab's: a version, a test, or a helper of an answer. */
  boolean isRecognized(SourceFile file) {
    return recognized.contains(file);
  }

  private void classifyFile(SourceFile file) {
    Optional<SourceFile> original = skeleton.findOriginal(file);
    boolean version = original.isPresent() && declaresPackageOf(original.get(), file);
    if (skeleton.isInOtherLab(file) || (!version && isTest(file))) {
      recognized.add(file);
    } else if (version) {
      recognized.add(file);
      versionsByOriginal.computeIfAbsent(original.get(), _ -> new ArrayList<>()).add(file);
    } else if (file.isJava()) {
      helpers.add(file);
      original.ifPresent(key -> versionsByOriginal.computeIfAbsent(key, _ -> new ArrayList<>()));
    }
  }

  private static boolean declaresPackageOf(SourceFile original, SourceFile file) {
    return file.packageName().equals(original.packageName())
        || (file.packageName().isEmpty() && file.typeNames().isEmpty());
  }

  private boolean isTest(SourceFile file) {
    return file.getSourceRoot().isEmpty()
        && (("/" + file.path()).contains("/src/test/")
            || skeleton.testPaths().contains(file.getDeclaredPath())
            || file.containsTokens("org . junit"));
  }

  private boolean isInLabPackage(SourceFile file) {
    return skeleton.ownsPackage(file.packageName());
  }

  private void selectAnswer(SourceFile original) {
    List<SourceFile> edited =
        versionsByOriginal.getOrDefault(original, List.of()).stream()
            .filter(file -> isEdited(file, original))
            .toList();
    if (edited.isEmpty()) {
      return;
    }
    SourceFile answer = selectVersion(edited);
    if (ArrayUtils.contains(answer.contents(), (byte) 0)) {
      throw new CommandException(
          DisplayText.abbreviateName(answer.path()) + " is not UTF-8 text, but binary or UTF-16");
    }
    if (answer.isBackup()) {
      notes.add("graded %s as %s".formatted(answer.getFileName(), original.getFileName()));
    }
    answers.add(answer);
    selected.put(original.path(), answer);
  }

  /** Comments do not count, so the skeleton of an earlier release is unedited too. */
  private static boolean isEdited(SourceFile file, SourceFile original) {
    return !file.code().isEmpty() && !file.code().equals(original.code());
  }

  /** A backup copy counts only if there is no other version. */
  private SourceFile selectVersion(List<SourceFile> versions) {
    List<SourceFile> current = versions.stream().filter(file -> !file.isBackup()).toList();
    List<SourceFile> candidates = current.isEmpty() ? versions : current;
    SourceFile first = candidates.getFirst();
    List<SourceFile> different =
        versions.stream().filter(file -> !file.code().equals(first.code())).toList();
    if (different.stream().anyMatch(candidates::contains)) {
      throw new CommandException(
          "it has duplicate versions that differ: %s. Remove all but one"
              .formatted(formatPaths(candidates)));
    }
    if (!different.isEmpty()) {
      notes.add("ignored as a backup copy: " + formatPaths(different));
    }
    return first;
  }

  private Set<SourceFile> findReferencedHelpers() {
    Set<SourceFile> referenced = new HashSet<>();
    Deque<SourceFile> pending = new ArrayDeque<>(answers);
    while (!pending.isEmpty()) {
      SourceFile referrer = pending.pop();
      helpers.stream()
          .filter(helper -> !referenced.contains(helper) && referrer.refersTo(helper))
          .toList()
          .forEach(helper -> {
            referenced.add(helper);
            pending.add(helper);
          });
    }
    return referenced;
  }

  private void selectHelpers(Set<SourceFile> referenced) {
    Set<String> sourceRoots =
        answers.stream().map(SourceFile::getSourceRoot).collect(Collectors.toSet());
    helpers.stream()
        .filter(file ->
            referenced.contains(file)
                || isInLabPackage(file)
                || (file.getSourceRoot().endsWith(skeleton.lab().id() + "/src/main/")
                    && sourceRoots.contains(file.getSourceRoot())))
        .filter(file -> !file.typeNames().isEmpty())
        .collect(
            Collectors.groupingBy(SourceFile::getDeclaredPath, TreeMap::new, Collectors.toList()))
        .forEach((path, versions) -> {
          selected.putIfAbsent(path, selectVersion(versions));
          if (!answers.isEmpty()) {
            recognized.addAll(versions);
          }
        });
  }

  /** The tests cannot call an answer in another package or class, and zero would be a guess. */
  private void rejectMisnamedAnswers(SourceFile original, Set<SourceFile> referenced) {
    if (!original.isJava() || !LabSkeleton.needsAnswer(original)) {
      return;
    }
    for (SourceFile file : helpers) {
      if (!file.getMainTypeName().contains(original.getMainTypeName())
          || referenced.contains(file)) {
        continue;
      }
      if (!isEdited(file, original)) {
        recognized.add(file);
      } else if (!selected.containsKey(original.path())
          || file.path().endsWith("src/main/" + original.path())) {
        throw new CommandException(
            "%s declares %s, but the tests need %s"
                .formatted(
                    DisplayText.abbreviateName(file.path()),
                    describeDeclaration(file),
                    describeDeclaration(original)));
      }
    }
  }

  private static String describeDeclaration(SourceFile file) {
    return "class %s in %s"
        .formatted(
            file.getMainTypeName(),
            file.packageName().isEmpty() ? "no package" : "package " + file.packageName());
  }

  /** A student may hand in only the edited files, which need the rest to compile. */
  private void addSkeletonFiles() {
    List<String> missingNames = new ArrayList<>();
    List<SourceFile> uploaded = List.copyOf(selected.values());
    for (SourceFile original : skeleton.files()) {
      boolean declaredElsewhere =
          uploaded.stream()
              .anyMatch(file ->
                  file.packageName().equals(original.packageName())
                      && file.typeNames().contains(original.getMainTypeName()));
      if (!declaredElsewhere
          && selected.putIfAbsent(original.path(), original) == null
          && !versionsByOriginal.containsKey(original)
          && LabSkeleton.needsAnswer(original)) {
        missingNames.add(original.getFileName());
      }
    }
    if (!missingNames.isEmpty()) {
      notes.add("not in the submission: " + DisplayText.formatNames(missingNames));
    }
  }

  static String formatPaths(Collection<SourceFile> files) {
    return DisplayText.formatNames(files.stream().map(SourceFile::path).toList());
  }
}
