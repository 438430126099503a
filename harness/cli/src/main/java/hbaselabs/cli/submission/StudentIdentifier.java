package hbaselabs.cli.submission;

import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.EntryNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names each row of a class, and withholds its grade if it is uncertain whose work it is. */
final class StudentIdentifier {
  /** A roster, or Canvas's naming, applies if it matches at least one in this many rows. */
  private static final int MAX_ROWS_PER_MATCH = 4;

  private static final String UNCERTAIN_STUDENT = "ungraded: it is uncertain whose work this is";

  /** One student's uploads, and what was extracted from them. */
  record Group(List<Upload> uploads, Submission submission) {
    /** Prefers the name of the code to that of a report beside it. */
    Upload getMainUpload() {
      return uploads.stream().filter(Upload::isBundle).findFirst().orElse(uploads.getFirst());
    }

    UploadName getName() {
      return getMainUpload().name();
    }
  }

  /** A group, and its person or the reason why that is uncertain. */
  private record Row(Group group, @Nullable Person person, String conflict) {
    String getDeclaredId() {
      return group.submission().declaredId();
    }
  }

  private final Roster roster;
  private final Map<String, Long> studentNumberCounts;
  private final List<Row> rows;
  private final KeyIndex<Row> rowIndex;

  /** Not a key of {@link #rowIndex}: in Moodle's anonymous download, all rows have one name. */
  private final Map<String, Set<String>> pathsByName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private final boolean canvasDownload;

  StudentIdentifier(Roster roster, List<Group> groups) {
    this.roster = roster;
    studentNumberCounts =
        groups.stream()
            .flatMap(group -> group.getName().findStudentNumbers().stream())
            .collect(Collectors.groupingBy(number -> number, Collectors.counting()));
    rows = groups.stream().map(this::matchGroup).toList();
    rowIndex = new KeyIndex<>(rows, StudentIdentifier::listKeys);
    for (Group group : groups) {
      pathsByName
          .computeIfAbsent(group.getName().student(), _ -> new HashSet<>())
          .add(group.getMainUpload().getPath());
    }
    long canvasCount =
        groups.stream()
            .filter(group -> group.getName().origin() == UploadName.Origin.CANVAS)
            .count();
    canvasDownload = canvasCount * MAX_ROWS_PER_MATCH > groups.size();
  }

  List<Submission> identifySubmissions() {
    checkRosterMatches();
    Set<String> rowNames = new HashSet<>();
    List<Submission> submissions = new ArrayList<>();
    for (Row row : rows) {
      String rowName = Identity.reserveRowName(selectRowName(row), rowNames);
      submissions.add(addNotes(row).withIdentity(createIdentity(row, rowName)));
    }
    return submissions;
  }

  private Row matchGroup(Group group) {
    UploadName name = group.getName();
    String declaredId = group.submission().declaredId();
    Roster.Match named = matchUpload(group.getMainUpload());
    Roster.Match declared = roster.matchText(declaredId);
    String contradiction =
        "%s was packed with --id %s".formatted(group.getMainUpload().getPath(), declaredId);
    if (named.candidates().isEmpty()) {
      if (NameTokens.findStudentNumbers(declaredId).stream()
          .anyMatch(number -> hasOtherNumber(name, number))) {
        return new Row(group, null, contradiction);
      }
      return new Row(group, declared.isUnique() ? declared.candidates().getFirst() : null, "");
    }
    List<Person> agreed =
        named.candidates().stream().filter(declared.candidates()::contains).toList();
    if (named.isUnique() && agreed.isEmpty() && !declared.candidates().isEmpty()) {
      return new Row(group, named.candidates().getFirst(), contradiction);
    }
    // --id decides between namesakes, but not between two ids.
    List<Person> candidates = agreed.isEmpty() || named.byId() ? named.candidates() : agreed;
    Person person = candidates.getFirst();
    if (candidates.size() > 1) {
      return new Row(
          group,
          null,
          "its name matches several people on the roster: "
              + DisplayText.formatNames(candidates.stream().map(Person::describe).toList()));
    }
    return !named.byId() && hasOtherNumber(name, person.getMainId())
        ? new Row(group, null, "its number is not that of " + person.describe())
        : new Row(group, person, "");
  }

  /** A directory such as {@code alice/} can have the id only on the archive in it. */
  private Roster.Match matchUpload(Upload upload) {
    Roster.Match match = roster.match(upload.name());
    if (!match.candidates().isEmpty()) {
      return match;
    }
    List<String> numbers =
        upload.listChildNames().stream()
            .filter(FileNames::hasArchiveExtension)
            .flatMap(child -> NameTokens.findStudentNumbers(child).stream())
            .toList();
    return upload.name().findStudentNumbers().isEmpty()
        ? roster.matchText(String.join(" ", numbers))
        : match;
  }

  /** Whether {@code name} lacks {@code id}, and has another number of its length instead. */
  private boolean hasOtherNumber(UploadName name, String id) {
    String key = NameTokens.toKey(id);
    List<String> ownKeys = findOwnNumbers(name).stream().map(NameTokens::toKey).toList();
    return !NameTokens.collectKeys(name.student()).contains(key)
        && ownKeys.stream().anyMatch(other -> other.length() == key.length());
  }

  /** A number that several uploads share is that of a class, a course or a date. */
  private List<String> findOwnNumbers(UploadName name) {
    return name.findStudentNumbers().stream()
        .filter(number -> studentNumberCounts.getOrDefault(number, 0L) <= 1)
        .toList();
  }

  private void checkRosterMatches() {
    List<Row> withCode =
        rows.stream()
            .filter(row ->
                row.group().submission().hasSources() || row.group().getMainUpload().isBundle())
            .toList();
    List<Upload> unmatched =
        withCode.stream()
            .filter(row -> row.person() == null && row.conflict().isEmpty())
            .map(row -> row.group().getMainUpload())
            .toList();
    int matchedCount = withCode.size() - unmatched.size();
    if (!roster.isEmpty()
        && !roster.isRestored()
        && matchedCount * MAX_ROWS_PER_MATCH < withCode.size()) {
      boolean undecoded = unmatched.stream().anyMatch(upload -> isUndecoded(upload.name()));
      throw new CommandException(
          "The roster matches only %d of %s. It lists %s, and the uploads are named %s. %s"
              .formatted(
                  matchedCount,
                  DisplayText.formatCount(withCode.size(), "upload"),
                  roster.describeSample(),
                  Upload.formatPaths(unmatched),
                  undecoded
                      ? "Name the encoding of these names, such as --charset GBK."
                      : "Check the file and its headings, or grade without --roster."));
    }
  }

  private static boolean isUndecoded(UploadName name) {
    return EntryNames.ESCAPED_BYTES.matcher(name.student()).find();
  }

  private String selectRowName(Row row) {
    UploadName name = row.group().getName();
    if (pathsByName.getOrDefault(name.student(), Set.of()).size() == 1) {
      return name.student();
    }
    return name.number().isEmpty()
        ? row.group().getMainUpload().getPath()
        : name.student() + "_" + name.number();
  }

  private Identity createIdentity(Row row, String rowName) {
    if (row.person() != null) {
      return Roster.toIdentity(rowName, row.person());
    }
    UploadName name = row.group().getName();
    if (name.isFromCourseSystem()) {
      return new Identity(/* student= */ rowName, name.number(), /* name= */ name.student());
    }
    List<String> numbers = findOwnNumbers(name);
    String declaredId = row.conflict().isEmpty() && roster.isEmpty() ? row.getDeclaredId() : "";
    return new Identity(rowName, numbers.size() == 1 ? numbers.getFirst() : declaredId, "");
  }

  private Submission addNotes(Row row) {
    Group group = row.group();
    UploadName name = group.getName();
    Submission submission = group.submission();
    List<Upload> duplicates = findOtherRows(row, other -> couldBeSameStudent(row, other));
    if (!row.conflict().isEmpty()) {
      submission = submission.withoutSources(UNCERTAIN_STUDENT, row.conflict());
    } else if (!duplicates.isEmpty() && submission.hasSources()) {
      submission =
          submission.withoutSources(
              "duplicate: another upload may be from the same student",
              "compare %s, then remove or rename one".formatted(Upload.formatPaths(duplicates)));
    }
    List<String> notes = new ArrayList<>();
    List<Upload> sameId =
        findOtherRows(
            row,
            other ->
                !row.getDeclaredId().isEmpty()
                    && other.getDeclaredId().equals(row.getDeclaredId()));
    if (!sameId.isEmpty()) {
      notes.add(
          "duplicate: the id %s is also in %s"
              .formatted(row.getDeclaredId(), Upload.formatPaths(sameId)));
    }
    if (row.person() == null && row.conflict().isEmpty() && !roster.isEmpty()) {
      notes.add("matches no one on the roster");
    }
    if (row.person() == null && isUndecoded(name) && createIdentity(row, "").id().isEmpty()) {
      notes.add(
          "only its name identifies the student, and that is in another encoding: use --charset, such as --charset GBK");
    }
    if (!name.isFromCourseSystem()
        && group.uploads().stream().filter(Upload::isBundle).count() > 1) {
      notes.add("combines " + Upload.formatPaths(group.uploads()));
    }
    if (row.person() != null && isGroupUpload(name, row.person())) {
      notes.add(
          "group: submitted as %s, whose other members are listed as missing"
              .formatted(name.student()));
    }
    for (String note : notes) {
      submission = submission.withNote(note);
    }
    return addLateness(row, submission);
  }

  private Submission addLateness(Row row, Submission submission) {
    if (row.group().uploads().stream().anyMatch(upload -> upload.name().late())) {
      return submission.withLateness(Lateness.LATE).withNote("late, according to Canvas");
    }
    Lateness lateness = roster.findLateness(row.person());
    if (lateness == Lateness.LATE) {
      return submission.withLateness(lateness).withNote("late, according to Moodle");
    }
    return row.group().getName().origin() == UploadName.Origin.MOODLE
        ? submission.withLateness(lateness)
        : submission;
  }

  /** Canvas names a group's upload after the group, with the number of one member. */
  private static boolean isGroupUpload(UploadName name, Person person) {
    return name.origin() == UploadName.Origin.CANVAS
        && !name.student().equals(name.number())
        && person.idKeys().contains(name.number())
        && !person.name().isEmpty()
        && NameTokens.split(person.name()).stream()
            .noneMatch(NameTokens.toKey(name.student())::contains);
  }

  /** Identical sources get the same points whoever's they are, so they are no conflict. */
  private boolean couldBeSameStudent(Row row, Row other) {
    Submission submission = other.group().submission();
    if (!other.conflict().isEmpty()
        || submission.digest().equals(row.group().submission().digest())
        || !(submission.hasSources() || other.group().getMainUpload().isBundle())) {
      return false;
    }
    if (row.person() != null && other.person() != null) {
      return row.person().equals(other.person());
    }
    String key = row.group().getName().getPersonKey();
    return (!key.isEmpty() && key.equals(other.group().getName().getPersonKey()))
        || (canvasDownload && getCanvasKey(row).equals(getCanvasKey(other)));
  }

  /** Reads the name as Canvas's, even if it has a row of its own because that was uncertain. */
  private static String getCanvasKey(Row row) {
    Upload upload = row.group().getMainUpload();
    UploadName name = Upload.parseName(upload.fileName(), upload.entries());
    return name.origin() == UploadName.Origin.CANVAS ? name.getPersonKey() : upload.getPath();
  }

  /** Returns every value by which {@link #findOtherRows} compares two rows. */
  private static List<String> listKeys(Row row) {
    return Stream.of(
            row.group().getName().getPersonKey(),
            getCanvasKey(row),
            row.getDeclaredId(),
            row.person() == null ? "" : "person " + row.person().describe())
        .filter(key -> !key.isEmpty())
        .toList();
  }

  /** Applies {@code condition} only to the rows that share a key with {@code row}. */
  private List<Upload> findOtherRows(Row row, Predicate<Row> condition) {
    return rowIndex.findItems(listKeys(row)).stream()
        .filter(other ->
            !other.group().getMainUpload().getPath().equals(row.group().getMainUpload().getPath()))
        .filter(condition)
        .map(other -> other.group().getMainUpload())
        .toList();
  }
}
