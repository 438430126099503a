package hbaselabs.cli.submission;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an upload's file name says about its student.
 *
 * @param student the course system's name for the student, or else the name without its extension
 * @param number the course system's number for the student, or empty
 * @param originalName what follows the course system's prefix, which the student chose
 */
record UploadName(Origin origin, String student, String number, boolean late, String originalName) {
  /** Such as {@code Li Ming_41_assignsubmission_file_}, optionally followed by a file name. */
  private static final Pattern MOODLE =
      Pattern.compile("(.+?)(?:_(\\d+))?_assignsubmission_[a-z]*_?(.*)");

  /**
   * Such as {@code liming_LATE_3409_2084902_work.zip}, {@code anon_Ab3xZ_2084902_work.zip} or
   * {@code team_a_3409_text.html}. Canvas writes the name in lower case, without punctuation.
   */
  private static final Pattern CANVAS =
      Pattern.compile(
          "(?:(?<name>[\\p{L}\\p{M}\\d_&&[^\\p{Lu}]]*?)_)??(?<late>LATE_|late_)?"
              + "(?<number>\\d+|anon_\\p{Alnum}{5})_(?:\\d{3,}_(?<file>.+)|(?:text|link)\\.html)");

  /** Who named the file. */
  enum Origin {
    STUDENT,
    CANVAS,
    MOODLE
  }

  static UploadName parse(String fileName, boolean directory) {
    Matcher moodle = MOODLE.matcher(fileName);
    if (moodle.matches()) {
      String number = moodle.group(2) == null ? "" : moodle.group(2);
      return new UploadName(Origin.MOODLE, moodle.group(1), number, false, moodle.group(3));
    }
    Matcher canvas = CANVAS.matcher(fileName);
    if (canvas.matches()) {
      String name = canvas.group("name");
      String number = canvas.group("number");
      // A name such as lab1_2301_2023004_li.zip has the same form, and so has 2301_2023004_li.zip.
      boolean named =
          name == null ? number.startsWith("anon") : name.isEmpty() || isPersonOrGroupName(name);
      if (named) {
        return new UploadName(
            Origin.CANVAS,
            name == null || name.isEmpty() ? number : name,
            number,
            canvas.group("late") != null,
            canvas.group("file") == null ? "" : canvas.group("file"));
      }
    }
    return ofPlainName(fileName, directory);
  }

  static UploadName ofPlainName(String fileName, boolean directory) {
    String stem = directory ? fileName : FileNames.removeExtension(fileName);
    return new UploadName(Origin.STUDENT, stem.isEmpty() ? fileName : stem, "", false, "");
  }

  private static boolean isPersonOrGroupName(String name) {
    return NameTokens.removeGenericWords(name).chars().anyMatch(Character::isLetter);
  }

  boolean isFromCourseSystem() {
    return origin != Origin.STUDENT;
  }

  /** Canvas's account for the instructor's preview. */
  boolean isTestStudent() {
    return origin == Origin.CANVAS && List.of("studenttest", "teststudent").contains(student);
  }

  /** Returns the part of the name that could identify a person; empty for {@code work (1).zip}. */
  String getPersonKey() {
    return isFromCourseSystem()
        ? student + "_" + number
        : NameTokens.toKey(NameTokens.removeGenericWords(student));
  }

  List<String> findStudentNumbers() {
    return isFromCourseSystem() ? List.of() : NameTokens.findStudentNumbers(student);
  }
}
