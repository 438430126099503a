package hbaselabs.cli.submission;

import hbaselabs.cli.io.CommandException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the people in a roster's table, below any title rows. */
final class RosterParser {
  private static final int MAX_HEADER_ROWS = 30;
  private static final Pattern SCIENTIFIC_NOTATION = Pattern.compile("\\d([.,]\\d+)?[eE]\\+\\d+");
  private static final Pattern ID_CELL = Pattern.compile("[\\w.+-]*\\d[\\w.+-]*");

  /** Rows that are not students: Canvas's own, and a registry's totals and signatures. */
  private static final Pattern NOT_A_STUDENT =
      Pattern.compile(
          "(?i)points possible|student, test|test student|(sub)?total\\b.*|(合计|总计|共计|备注|总人数).*|共.*人|.*:.*");

  /** The columns that identify a person. Ids are listed in order of preference. */
  private enum Column {
    STUDENT_NUMBER(
        "(学生)?(学号|工号|学工号|学籍号|學號|学籍番号)(学号|工号|账号)?|(student|matric|matriculation|registration|roll)(id|no|nr|number|idnumber)|matrikelnummer|sid"),
    ID("(user|sisuser|orgdefined|canvas|participant)?id(number|no)?|identifier"),
    LOGIN(
        "(sis)?login(id|name)?|(github)?username|netid|e?mail(address)?|studentemail|用户名|账号|(电子)?邮箱|电子邮件(地址)?"),
    FULL_NAME("(student|full|studentfull)?name|students?|(学生|真实)?姓名|学生|名字|全名|氏名"),
    GIVEN_NAME("(first|given)names?|forename|vorname|名"),
    FAMILY_NAME("(last|family|sur|nach)name|姓氏?"),
    /** Usually the row's index, so it counts only if there is no other id. */
    NUMBER("number|编号");

    private final Pattern heading;

    Column(String regex) {
      heading = Pattern.compile(regex);
    }

    /** Also accepts "学号 (Student ID)" and "姓名/Name", by their first part. */
    boolean matchesHeading(String cell) {
      return Stream.of(cell, cell.replaceFirst("(?s)[(/\\n].*|(?<=\\p{IsHan}) *[A-Za-z ]+$", ""))
          .anyMatch(text -> heading.matcher(NameTokens.toKey(text)).matches());
    }
  }

  private final Path file;
  private final List<List<String>> rows;
  private final int headerIndex;

  RosterParser(Path file, RosterTable table) {
    this.file = file;
    rows =
        table.rows().stream()
            .map(row -> row.stream().map(RosterTable::cleanCell).toList())
            .toList();
    // A title row can have a cell such as "Name", so the row with the most headings wins.
    headerIndex =
        IntStream.range(0, Math.min(rows.size(), MAX_HEADER_ROWS))
            .boxed()
            .filter(index -> countHeadings(rows.get(index)) > 0)
            .max(Comparator.comparingLong(index -> countHeadings(rows.get(index))))
            .orElse(-1);
  }

  private static long countHeadings(List<String> row) {
    return Stream.of(Column.values())
        .filter(column -> row.stream().anyMatch(column::matchesHeading))
        .count();
  }

  boolean hasHeader() {
    return headerIndex >= 0;
  }

  /** Returns the people by the index of their row. */
  SortedMap<Integer, Person> parsePeople() {
    SortedMap<Integer, Person> people = new TreeMap<>();
    for (int index = headerIndex + 1; index < rows.size(); index++) {
      List<String> row = rows.get(index);
      if (hasHeader() && row.equals(rows.get(headerIndex))) {
        continue;
      }
      Optional<Person> person = hasHeader() ? parseRow(row) : parseRowWithoutHeader(row);
      for (String id : person.map(Person::ids).orElse(List.of())) {
        if (SCIENTIFIC_NOTATION.matcher(id).matches()) {
          throw new CommandException(
              "The roster %s has the id %s in row %d: a spreadsheet has rounded it. Use the original file, or save that column as text."
                  .formatted(file, id, index + 1));
        }
      }
      if (person.isPresent()) {
        people.put(index, person.get());
      }
    }
    return people;
  }

  private Optional<Person> parseRow(List<String> row) {
    List<String> ids = readCells(row, Column.STUDENT_NUMBER, Column.ID, Column.LOGIN);
    List<String> names = new ArrayList<>(readCells(row, Column.FULL_NAME));
    List<String> nameParts = readCells(row, Column.GIVEN_NAME, Column.FAMILY_NAME);
    if (!nameParts.isEmpty()) {
      // A column "Name" beside "First name" holds the family name.
      names.addFirst(String.join(" ", nameParts.size() > 1 ? nameParts : concat(nameParts, names)));
    }
    return createPerson(ids.isEmpty() ? readCells(row, Column.NUMBER) : ids, names);
  }

  private static List<String> concat(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  /** Takes the longest cell that has a digit as the id, and the first that has none as the name. */
  private static Optional<Person> parseRowWithoutHeader(List<String> row) {
    List<String> cells = row.stream().filter(cell -> !NameTokens.toKey(cell).isEmpty()).toList();
    return createPerson(
        cells.stream()
            .filter(cell -> ID_CELL.matcher(cell).matches())
            .max(Comparator.comparingInt(String::length))
            .stream()
            .toList(),
        cells.stream().filter(cell -> !ID_CELL.matcher(cell).matches()).limit(1).toList());
  }

  private List<String> readCells(List<String> row, Column... columns) {
    List<String> header = rows.get(headerIndex);
    return Stream.of(columns)
        .flatMap(column ->
            IntStream.range(0, Math.min(header.size(), row.size()))
                .filter(index -> column.matchesHeading(header.get(index)))
                .mapToObj(row::get))
        .filter(cell -> !NameTokens.toKey(cell).isEmpty())
        .map(StringUtils::normalizeSpace)
        .toList();
  }

  private static Optional<Person> createPerson(List<String> ids, List<String> names) {
    List<String> cells = concat(ids, names);
    if (cells.isEmpty() || cells.stream().anyMatch(NOT_A_STUDENT.asMatchPredicate())) {
      return Optional.empty();
    }
    // Moodle writes "Participant 41", in the site's language, for the 41 in its file names.
    return Optional.of(
        Person.of(
            ids.stream()
                .map(id -> id.replaceFirst("^(?:[\\p{L}/:]{5,} |参与者 ?)(\\d+)$", "$1"))
                .toList(),
            names));
  }
}
