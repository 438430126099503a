package hbaselabs.cli.submission;

import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.skeleton.Skeletons;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The files that a lab hands out, against which an upload's files are identified.
 *
 * @param files each with its path below {@code src/main}
 * @param testPaths the paths below {@code src/test}
 */
record LabSkeleton(Lab lab, List<SourceFile> files, Set<String> testPaths) {
  private static final Pattern PLAIN_TEXT_NAME = Pattern.compile("(?i)[^.]*(\\.(txt|sql))?");
  private static final Pattern WORD_BOUNDARY =
      Pattern.compile("[^a-z0-9]+|(?<=[a-z])(?=\\d)|(?<=\\d)(?=[a-z])");

  static List<LabSkeleton> loadAll(List<Lab> labs) {
    return labs.stream().map(LabSkeleton::load).toList();
  }

  private static LabSkeleton load(Lab lab) {
    List<SourceFile> files =
        Skeletons.load(lab).files().entrySet().stream()
            .map(file ->
                new SourceFile(
                    file.getKey(),
                    file.getValue().getBytes(StandardCharsets.UTF_8),
                    file.getKey().endsWith(".java")))
            .toList();
    return new LabSkeleton(lab, files, SourceTree.read(lab.getTestDirectory()).files().keySet());
  }

  /** Whether a student has to edit {@code skeletonFile}: some files are given complete. */
  static boolean needsAnswer(SourceFile skeletonFile) {
    return !skeletonFile.isJava() || skeletonFile.containsTokens("NotDoneYet");
  }

  /**
   * Returns the file that {@code fileName} is named after, as {@code 3001_Clean-up (1).rb.txt} is
   * after {@code clean_up.rb}.
   */
  Optional<SourceFile> findByFileName(String fileName) {
    String extension = FileNames.getSourceExtension(fileName);
    boolean plainText = PLAIN_TEXT_NAME.matcher(fileName).matches();
    String words = normalizeWords(fileName);
    return files.stream()
        .filter(file ->
            file.getFileName().equals(fileName)
                || ((plainText || file.path().endsWith("." + extension))
                    && words.contains(normalizeWords(FilenameUtils.getBaseName(file.path())))))
        .max(Comparator.comparingInt(file -> file.getFileName().length()));
  }

  private static String normalizeWords(String name) {
    return WORD_BOUNDARY.matcher(("_" + name + "_").toLowerCase(Locale.ROOT)).replaceAll("_");
  }

  /** Returns the file of which {@code uploaded} is a version, whatever package it declares. */
  Optional<SourceFile> findOriginal(SourceFile uploaded) {
    if (!uploaded.isJava()) {
      return findByFileName(uploaded.getFileName());
    }
    Optional<SourceFile> byType =
        files.stream()
            .filter(
                file -> file.isJava() && file.getMainTypeName().equals(uploaded.getMainTypeName()))
            .max(Comparator.comparing(file -> file.packageName().equals(uploaded.packageName())));
    // A file that has lost or renamed its class is still that file.
    return byType.or(() ->
        findByFileName(uploaded.getFileName())
            .filter(file ->
                uploaded.typeNames().isEmpty()
                    || file.getFileName().equals(uploaded.getFileName())));
  }

  /** Whether {@code packageName} is one of the lab's packages, or below one. */
  boolean ownsPackage(String packageName) {
    return files.stream()
        .anyMatch(
            file -> file.isJava() && (packageName + ".").startsWith(file.packageName() + "."));
  }

  /** Whether {@code uploaded} lies in another lab's directory, and belongs there. */
  boolean isInOtherLab(SourceFile uploaded) {
    String root = uploaded.getSourceRoot();
    String directory =
        StringUtils.substringAfterLast(
            "/" + StringUtils.substringBeforeLast(root, "/src/main/"), '/');
    if (directory.equals(lab.id()) || !Course.LAB_ID.matcher(directory).matches()) {
      return false;
    }
    String originalPath = findOriginal(uploaded).map(SourceFile::path).orElse("");
    boolean inCourse =
        Files.exists(lab.getDirectory().resolveSibling(directory + "/src/main/" + originalPath));
    return (ownsPackage(uploaded.packageName()) || !uploaded.isJava())
        ? inCourse && findOriginal(uploaded).isPresent()
        : (uploaded.packageName().startsWith("hbaselabs.") || inCourse);
  }

  /** Returns the names that say what a file holds, and not whose it is. */
  static List<String> collectNames(Collection<LabSkeleton> skeletons) {
    return skeletons.stream()
        .flatMap(skeleton ->
            Stream.concat(
                Stream.of(skeleton.lab.id()), skeleton.files.stream().map(SourceFile::getFileName)))
        .toList();
  }
}
