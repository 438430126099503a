package hbaselabs.cli.submission;

import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.EntryNames;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The class list, which identifies each upload's student and shows who has no submission. */
public final class Roster {
  /** The roster of a run that has none. It matches no one. */
  public static final Roster NONE = new Roster(List.of(), null, false);

  /**
   * The people whom a name could mean. Several mean that it is ambiguous or contradicts itself.
   *
   * @param byId whether an id matched, and not only a name
   */
  record Match(List<Person> candidates, boolean byId) {
    boolean isUnique() {
      return candidates.size() == 1;
    }
  }

  private final List<Person> people;
  private final KeyIndex<Person> idIndex;
  private final KeyIndex<Person> nameIndex;
  private final Map<Identity, Person> peopleByIdentity = new HashMap<>();
  private final @Nullable CourseSheet sheet;
  private final Map<Person, Integer> sheetRows = new HashMap<>();
  private final boolean restored;

  private Roster(List<Person> people, @Nullable CourseSheet sheet, boolean restored) {
    this.people = people;
    idIndex = new KeyIndex<>(people, Person::idKeys);
    nameIndex = new KeyIndex<>(people, Person::nameKeys);
    people.forEach(person -> peopleByIdentity.putIfAbsent(toIdentity("", person), person));
    this.sheet = sheet;
    this.restored = restored;
  }

  /** Reads a workbook, or a CSV file in {@code charset}. */
  public static Roster read(Path file, Charset charset) throws IOException {
    return parse(file, RosterFileReader.readTables(file, charset), /* restored= */ false);
  }

  /** Returns the roster that an earlier run stored in {@code file}. */
  public static Roster restore(Path file, RosterTable table) {
    return parse(file, List.of(table), /* restored= */ true);
  }

  private static Roster parse(Path file, List<RosterTable> tables, boolean restored) {
    List<CourseSheet> sheets =
        tables.stream().flatMap(table -> CourseSheet.parse(table).stream()).toList();
    if (sheets.size() == 1) {
      CourseSheet sheet = sheets.getFirst();
      Map<Integer, Person> peopleByRow = new RosterParser(file, sheet.toClassList()).parsePeople();
      var roster = new Roster(requirePeople(file, peopleByRow.values().stream()), sheet, restored);
      peopleByRow.forEach((rowIndex, person) -> {
        if (sheet.isStudentRow(rowIndex)) {
          roster.sheetRows.put(person, rowIndex);
        }
      });
      return roster;
    }
    List<RosterParser> parsers =
        tables.stream().map(table -> new RosterParser(file, table)).toList();
    // A sheet with no header beside one that has a header holds instructions or statistics.
    boolean anyHeader = parsers.stream().anyMatch(RosterParser::hasHeader);
    Stream<Person> people =
        parsers.stream()
            .filter(parser -> parser.hasHeader() || !anyHeader)
            .flatMap(parser -> parser.parsePeople().values().stream());
    return new Roster(requirePeople(file, people), null, restored);
  }

  private static List<Person> requirePeople(Path file, Stream<Person> people) {
    List<Person> distinct = people.distinct().toList();
    if (distinct.isEmpty()) {
      throw new CommandException("The roster " + file + " lists no students.");
    }
    return distinct;
  }

  /** Returns empty unless it is Canvas's gradebook export or Moodle's grading worksheet. */
  public Optional<CourseSheet> getSheet() {
    return Optional.ofNullable(sheet);
  }

  /** Returns the index of the student's row in {@link #getSheet}. */
  public Optional<Integer> findSheetRow(Identity identity) {
    return findPerson(identity).map(sheetRows::get);
  }

  private Optional<Person> findPerson(Identity identity) {
    return Optional.ofNullable(peopleByIdentity.get(identity.withStudent("")));
  }

  /** Returns what Moodle's worksheet says. A restored one can be older than a resubmission. */
  Lateness findLateness(@Nullable Person person) {
    Integer rowIndex = sheetRows.get(person);
    Lateness lateness =
        sheet instanceof MoodleWorksheet worksheet && rowIndex != null
            ? worksheet.findLateness(rowIndex)
            : Lateness.UNKNOWN;
    return restored && lateness == Lateness.NOT_LATE ? Lateness.UNKNOWN : lateness;
  }

  /**
   * Returns the rows that an instructor could mean by {@code text}: by row name, or else by id, or
   * else by any id or name regardless of case, punctuation and leading zeros.
   */
  public List<Identity> findRows(String text, List<Identity> rows) {
    String key = NameTokens.toKey(text);
    return Stream.<Predicate<Identity>>of(
            row -> row.student().equals(text),
            row -> row.id().equals(text),
            row -> !key.isEmpty() && collectKeys(row).contains(key))
        .map(condition -> rows.stream().filter(condition).toList())
        .filter(matches -> !matches.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private Set<String> collectKeys(Identity row) {
    Set<String> keys = new HashSet<>();
    Stream.of(row.student(), row.id(), row.name()).map(NameTokens::toKey).forEach(keys::add);
    findPerson(row)
        .ifPresent(person -> {
          person.ids().stream().map(NameTokens::toKey).forEach(keys::add);
          keys.addAll(person.nameKeys());
        });
    return keys;
  }

  boolean isRestored() {
    return restored;
  }

  public boolean isEmpty() {
    return people.isEmpty();
  }

  String describeSample() {
    return DisplayText.formatNames(people.stream().map(Person::describe).toList());
  }

  /** What a course system wrote takes precedence over the file name that the student chose. */
  Match match(UploadName name) {
    if (!name.isFromCourseSystem()) {
      return matchText(name.student());
    }
    Match byName = matchText(name.student());
    List<Person> byNumber =
        idIndex.findItems(Set.of(NameTokens.toKey(name.number()))).stream()
            .filter(person -> isNumberTrusted(name, person))
            .toList();
    if (!byNumber.isEmpty()) {
      return combineMatches(byNumber, byName.candidates());
    }
    Match byFileName = matchText(FileNames.removeExtension(name.originalName()));
    return byName.isUnique() || !byFileName.byId()
        ? byName
        : combineMatches(byFileName.candidates(), byName.candidates());
  }

  /** Moodle numbers groups as it does participants, so its number counts only with the name. */
  private static boolean isNumberTrusted(UploadName name, Person person) {
    return name.origin() == UploadName.Origin.CANVAS
        || person.name().isEmpty()
        || name.student().equals("Participant")
        || EntryNames.ESCAPED_BYTES.matcher(name.student()).find()
        || !Collections.disjoint(NameTokens.collectKeys(name.student()), person.nameKeys())
        || !Collections.disjoint(NameTokens.split(name.student()), NameTokens.split(person.name()));
  }

  /** Finds ids and names anywhere in {@code text}. */
  Match matchText(String text) {
    Set<String> keys = NameTokens.collectKeys(NameTokens.removeGenericWords(text));
    // The 1 of "lab1" is no id, but a long id or a name can contain a generic word.
    NameTokens.collectKeys(text).stream().filter(key -> key.length() > 3).forEach(keys::add);
    List<Person> byId = findLongestMatches(idIndex, keys);
    List<Person> byName = findLongestMatches(nameIndex, keys);
    if (byId.size() > 1) {
      // Ids that differ only in leading zeros have the same key.
      List<String> numbers = NameTokens.findStudentNumbers(text);
      List<Person> exact =
          byId.stream().filter(person -> numbers.contains(person.getMainId())).toList();
      byId = exact.isEmpty() ? byId : exact;
    }
    return byId.isEmpty() ? new Match(byName, false) : combineMatches(byId, byName);
  }

  private static Match combineMatches(List<Person> byId, List<Person> byName) {
    List<Person> both = byId.stream().filter(byName::contains).toList();
    return new Match(
        both.isEmpty() ? Stream.concat(byId.stream(), byName.stream()).toList() : both, true);
  }

  /** "Li Ming Hui" is not also "Li Ming". A number is never part of another number. */
  private static List<Person> findLongestMatches(KeyIndex<Person> index, Set<String> keys) {
    List<String> matchedKeys = keys.stream().filter(index::containsKey).toList();
    Set<String> longestKeys = new HashSet<>(matchedKeys);
    longestKeys.removeIf(key ->
        !key.matches("\\d+")
            && matchedKeys.stream().anyMatch(other -> !other.equals(key) && other.contains(key)));
    return index.findItems(longestKeys);
  }

  /** Adds the roster's id and name to a row of an earlier run, if it matches one person. */
  public Identity completeIdentity(Identity identity) {
    if (findPerson(identity).isPresent()) {
      return identity;
    }
    Match match = matchText(identity.student() + " " + identity.id());
    return match.isUnique()
        ? toIdentity(identity.student(), match.candidates().getFirst())
        : identity;
  }

  static Identity toIdentity(String student, Person person) {
    return new Identity(student, person.getMainId(), person.name());
  }

  /** Returns a row for each person who is not among {@code rows}. */
  public List<Submission> listMissingStudents(Collection<Identity> rows) {
    Set<String> rowNames = new HashSet<>(rows.stream().map(Identity::student).toList());
    List<Submission> missing = new ArrayList<>();
    Set<Identity> present =
        rows.stream().map(row -> row.withStudent("")).collect(Collectors.toSet());
    Map<String, Long> nameCounts =
        people.stream().collect(Collectors.groupingBy(Person::name, Collectors.counting()));
    for (Person person : people) {
      if (!present.contains(toIdentity("", person))) {
        boolean uniqueName = nameCounts.getOrDefault(person.name(), 0L) == 1;
        String rowName =
            uniqueName && !person.name().isEmpty() && !rowNames.contains(person.name())
                ? person.name()
                : person.describe();
        missing.add(
            new Submission(
                toIdentity(Identity.reserveRowName(rowName, rowNames), person),
                "",
                null,
                "",
                List.of("missing: no submission from " + person.describe())));
      }
    }
    return missing;
  }
}
