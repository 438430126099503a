package hbaselabs.cli.submission;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Groups the uploads that are certain to be one student's. Similar names are not enough.
 *
 * @param labFileNames names that say what a file holds, and not whose it is
 */
record UploadGrouper(Roster roster, List<String> labFileNames) {
  /** Two different Chinese names around the numbers: a subject's, and then a person's. */
  private static final Pattern SUBJECT_AND_PERSON =
      Pattern.compile("(\\p{IsHan}+)\\d*_\\d+_\\d+_(?!\\1)\\p{IsHan}{2,4}\\.[\\w.]+");

  List<List<Upload>> groupUploads(List<Upload> uploads) {
    Map<String, Integer> nameCounts = countUniqueArchiveNames(uploads);
    Map<List<Object>, List<Upload>> groups = new LinkedHashMap<>();
    for (Upload upload : uploads) {
      Upload named = onlyResemblesCanvas(upload, nameCounts) ? upload.withPlainName() : upload;
      groups.computeIfAbsent(getGroupKey(named), _ -> new ArrayList<>()).add(named);
    }
    return List.copyOf(groups.values());
  }

  /** For each Canvas prefix, counts the archive names after it that could each be a person's. */
  private Map<String, Integer> countUniqueArchiveNames(List<Upload> uploads) {
    Map<String, Integer> counts = new HashMap<>();
    Map<String, Set<String>> prefixesByName = new HashMap<>();
    for (Upload upload : uploads) {
      UploadName name = upload.name();
      if (name.origin() == UploadName.Origin.CANVAS && upload.isBundle()) {

        // Canvas adds "-1" to a repeated file name.
        String stem = FileNames.removeExtension(name.originalName()).replaceFirst("-\\d{1,2}$", "");
        prefixesByName
            .computeIfAbsent(getPersonKey(stem, true), _ -> new HashSet<>())
            .add(name.getPersonKey());
      }
    }
    prefixesByName.remove("");
    prefixesByName.values().stream()
        .filter(prefixes -> prefixes.size() == 1)
        .flatMap(Set::stream)
        .forEach(prefix -> counts.merge(prefix, 1, Integer::sum));
    return counts;
  }

  /**
   * In {@code cs_2301_2023004_li.zip}, the first number is a class's and the second a student's.
   */
  private boolean onlyResemblesCanvas(Upload upload, Map<String, Integer> nameCounts) {
    UploadName name = upload.name();
    if (name.origin() != UploadName.Origin.CANVAS
        || name.late()
        || name.number().startsWith("anon")
        || !roster.matchText(name.student() + " " + name.number()).candidates().isEmpty()) {
      return false;
    }
    return !roster.match(upload.withPlainName().name()).candidates().isEmpty()
        || nameCounts.getOrDefault(name.getPersonKey(), 0) > 1
        || (SUBJECT_AND_PERSON.matcher(upload.fileName()).matches()
            && !getPersonKey(name.originalName(), false).isEmpty());
  }

  private List<Object> getGroupKey(Upload upload) {
    UploadName name = upload.name();
    if (name.isFromCourseSystem()) {
      return List.of(name.origin(), name.getPersonKey());
    }
    Roster.Match match = roster.match(name);
    if (match.isUnique() && match.byId()) {
      return List.of(match.candidates().getFirst());
    }
    if (name.findStudentNumbers().isEmpty()) {
      return List.of(upload.parentPath(), name.student());
    }
    // 3001.zip, 3001 (1).zip, 3001_lab2.zip and 3001_KeyOrder.java name the same student.
    return List.of(
        getPersonKey(upload.fileName(), upload.isDirectory()), name.findStudentNumbers());
  }

  private String getPersonKey(String fileName, boolean withoutExtension) {
    String personPart = fileName;
    for (String labFileName : labFileNames) {
      personPart = personPart.replace(labFileName, " ");
    }
    return UploadName.ofPlainName(personPart, withoutExtension).getPersonKey();
  }
}
