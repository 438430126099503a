package hbaselabs.cli.submission;

import hbaselabs.cli.io.ArchiveEntry;
import hbaselabs.cli.io.DisplayText;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * One file or directory of a class's download.
 *
 * @param parentPath the directories and archives that contain it, each followed by a slash
 * @param entries their names begin with {@code fileName}
 */
record Upload(String parentPath, String fileName, UploadName name, List<ArchiveEntry> entries) {
  private static final int MAX_PARSED_NAME_LENGTH = 255;

  /** Groups {@code entries} by the first segment of their names. */
  static List<Upload> groupEntries(String parentPath, List<ArchiveEntry> entries) {
    return entries.stream()
        .filter(entry -> !FileNames.isSystemFile(entry))
        .collect(
            Collectors.groupingBy(
                entry -> StringUtils.substringBefore(entry.name(), '/'),
                TreeMap::new,
                Collectors.toList()))
        .entrySet()
        .stream()
        .map(group ->
            new Upload(
                parentPath,
                group.getKey(),
                parseName(group.getKey(), group.getValue()),
                group.getValue()))
        .toList();
  }

  static UploadName parseName(String fileName, List<ArchiveEntry> entries) {
    return UploadName.parse(
        DisplayText.abbreviate(fileName, MAX_PARSED_NAME_LENGTH), isDirectory(entries));
  }

  private static boolean isDirectory(List<ArchiveEntry> entries) {
    return entries.stream()
        .anyMatch(
            entry -> entry.kind() == ArchiveEntry.Kind.DIRECTORY || entry.name().contains("/"));
  }

  boolean isDirectory() {
    return isDirectory(entries);
  }

  /** Whether this is a directory or an archive, and not a loose file such as a report. */
  boolean isBundle() {
    return isDirectory() || FileNames.hasArchiveExtension(fileName);
  }

  /** Returns the names of the files and directories directly in this directory. */
  List<String> listChildNames() {
    return entries.stream()
        .map(entry ->
            StringUtils.substringBefore(StringUtils.substringAfter(entry.name(), '/'), '/'))
        .distinct()
        .toList();
  }

  String getPath() {
    return parentPath + fileName;
  }

  /** Returns a copy whose name is not read as a course system's. */
  Upload withPlainName() {
    return new Upload(
        parentPath, fileName, UploadName.ofPlainName(fileName, isDirectory()), entries);
  }

  static String formatPaths(List<Upload> uploads) {
    return DisplayText.formatNames(uploads.stream().map(Upload::getPath).toList());
  }
}
