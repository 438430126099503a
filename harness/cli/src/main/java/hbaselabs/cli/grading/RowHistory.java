package hbaselabs.cli.grading;

import com.fasterxml.jackson.annotation.JsonProperty;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.Json;
import hbaselabs.cli.submission.Identity;
import hbaselabs.cli.submission.KeyIndex;
import hbaselabs.cli.submission.Lateness;
import hbaselabs.cli.submission.Roster;
import hbaselabs.cli.submission.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** {@code rows.json}: the rows of earlier runs, so that a run on other uploads loses none. */
final class RowHistory {
  private static final int VERSION = 2;

  /** The source digest of a result in format 1, which did not record it. */
  static final String UNKNOWN_DIGEST = "unknown";

  private record StoredRows(
      @JsonProperty("version") int version, @JsonProperty("rows") List<Row> rows) {}

  /**
   * One row of the grades.
   *
   * @param input the directory or download that it came from
   * @param sourceDigest empty if it had nothing to grade
   * @param replacedInput the input of the different work that it replaced, or empty
   * @param supersededUploads the student's uploads in other inputs that came before this one
   */
  private record Row(
      @JsonProperty("student") String student,
      @JsonProperty("id") String id,
      @JsonProperty("name") String name,
      @JsonProperty("input") String input,
      @JsonProperty("sourceDigest") String sourceDigest,
      @JsonProperty("replacedInput") String replacedInput,
      @JsonProperty("notes") List<String> notes,
      @JsonProperty("lateness") Lateness lateness,
      @JsonProperty("supersededUploads") List<UploadKey> supersededUploads) {}

  private record UploadKey(
      @JsonProperty("input") String input, @JsonProperty("sourceDigest") String sourceDigest) {}

  private final GradeStore store;
  private final Roster roster;
  private final String input;
  private final Path file;
  private final List<Row> rows = new ArrayList<>();

  RowHistory(GradeStore store, Roster roster, Path input) {
    this.store = store;
    this.roster = roster;
    this.input = input.toString();
    this.file = store.directory().resolve("rows.json");
  }

  /**
   * Returns every row: {@code uploads}, the earlier rows that they do not replace, and the roster's
   * missing students. An earlier row has its digest, but no sources.
   *
   * @param isRequested whether an upload counts even if later work has superseded it
   */
  List<Submission> mergeRows(List<Submission> uploads, Predicate<Submission> isRequested)
      throws IOException {
    List<Row> earlierRows = readRows();
    var rowIndex = new KeyIndex<>(earlierRows, row -> getIdentity(row).listKeys());
    Function<Submission, List<Row>> findRelatedRows =
        submission -> rowIndex.findItems(submission.identity().listKeys());
    List<Submission> submissions =
        uploads.stream()
            .filter(upload ->
                isRequested.test(upload) || !isSuperseded(upload, findRelatedRows.apply(upload)))
            .toList();
    var submissionIndex = new KeyIndex<>(submissions, each -> each.identity().listKeys());
    List<Row> keptRows =
        earlierRows.stream()
            .filter(row ->
                submissionIndex.findItems(getIdentity(row).listKeys()).stream()
                    .noneMatch(each -> isSameStudent(row, each)))
            .filter(row -> !isObsolete(row, submissions, findRelatedRows))
            .toList();
    Set<String> rowNames = new HashSet<>(keptRows.stream().map(Row::student).toList());
    rows.addAll(keptRows);
    List<Submission> merged = new ArrayList<>(keptRows.stream().map(this::restoreRow).toList());
    for (Submission submission : submissions) {
      Identity identity = submission.identity();
      List<Row> relatedRows = findRelatedRows.apply(submission);
      String preferredName =
          rowNames.contains(identity.student()) && !identity.id().isEmpty()
              ? identity.student() + "_" + identity.id()
              : identity.student();
      Submission named =
          submission
              .withIdentity(identity.withStudent(Identity.reserveRowName(preferredName, rowNames)))
              .withLateness(findLateness(submission, relatedRows));
      Row row =
          createRow(
              named,
              findReplacedInput(submission, relatedRows),
              listSupersededUploads(submission, relatedRows));
      rows.add(row);
      merged.add(addReplacementNote(named, row));
    }
    for (Submission missing :
        roster.listMissingStudents(merged.stream().map(Submission::identity).toList())) {
      rows.add(createRow(missing, "", List.of()));
      merged.add(missing);
    }
    merged.sort(Comparator.comparing(Submission::student));
    return merged;
  }

  /** Stores the rows of {@link #mergeRows}. */
  void writeRows() throws IOException {
    AtomicFiles.write(file, Json.MAPPER.writeValueAsBytes(new StoredRows(VERSION, rows)));
  }

  /** Grading the first download again must not bring back work that a later one replaced. */
  private boolean isSuperseded(Submission upload, List<Row> relatedRows) {
    var key = new UploadKey(input, upload.digest());
    return relatedRows.stream()
        .filter(row -> !row.sourceDigest().isEmpty() && row.supersededUploads().contains(key))
        .anyMatch(row -> isSameStudent(row, upload));
  }

  private List<UploadKey> listSupersededUploads(Submission submission, List<Row> relatedRows) {
    List<UploadKey> keys = new ArrayList<>();
    for (Row row : relatedRows) {
      if (isSameStudent(row, submission)) {
        keys.addAll(row.supersededUploads());
        if (!row.sourceDigest().equals(submission.digest())
            || (submission.lateness() == Lateness.LATE && row.lateness() != Lateness.LATE)) {
          keys.add(new UploadKey(row.input(), row.sourceDigest()));
        }
      }
    }
    return keys.stream().filter(key -> !key.input().equals(input)).distinct().toList();
  }

  private boolean isSameStudent(Row row, Submission submission) {
    return hasSameRowName(row, submission) || matchesPerson(row, submission);
  }

  /** What an earlier run knew of the same work still holds. */
  private Lateness findLateness(Submission submission, List<Row> relatedRows) {
    return submission.lateness() != Lateness.UNKNOWN
        ? submission.lateness()
        : relatedRows.stream()
            .filter(row ->
                !row.sourceDigest().isEmpty() && row.sourceDigest().equals(submission.digest()))
            .filter(row -> hasSameRowName(row, submission))
            .map(Row::lateness)
            .findFirst()
            .orElse(Lateness.UNKNOWN);
  }

  private Identity getIdentity(Row row) {
    return roster.completeIdentity(new Identity(row.student(), row.id(), row.name()));
  }

  /** Compares the names of rows. Namesakes in two inputs stay apart if their ids differ. */
  private boolean hasSameRowName(Row row, Submission submission) {
    Identity current = submission.identity();
    Identity earlier = new Identity(row.student(), row.id(), row.name());
    return earlier.student().equals(current.student())
        && (row.input().equals(input)
            || earlier.id().isEmpty()
            || current.id().isEmpty()
            || earlier.hasSameId(current)
            || getIdentity(row).hasSameId(current));
  }

  /** Whether a row has nothing to keep, or its upload has only been renamed. */
  private boolean isObsolete(
      Row row, List<Submission> submissions, Function<Submission, List<Row>> findRelatedRows) {
    return row.input().equals(input)
        && (row.sourceDigest().isEmpty()
            || store.readResult(row.student()).isEmpty()
            || submissions.stream()
                .filter(each -> each.digest().equals(row.sourceDigest()))
                .filter(each -> row.id().isEmpty() || getIdentity(row).hasSameId(each.identity()))
                .anyMatch(each ->
                    findRelatedRows.apply(each).stream()
                        .noneMatch(other -> hasSameRowName(other, each))));
  }

  /** An id that was only read from a longer file name could be a class's, and is not enough. */
  private boolean matchesPerson(Row row, Submission submission) {
    Identity earlier = getIdentity(row);
    Identity current = submission.identity();
    if (earlier.hasSameId(current)) {
      return row.sourceDigest().isEmpty()
          || row.student().equals(current.student() + "_" + current.id())
          || (!earlier.name().isEmpty() && earlier.name().equals(current.name()))
          || earlier.isNamedById()
          || current.isNamedById();
    }
    // On a roster without ids, the name is the id.
    return earlier.id().isEmpty()
        && current.id().isEmpty()
        && !earlier.name().isEmpty()
        && earlier.name().equals(current.name());
  }

  private String findReplacedInput(Submission submission, List<Row> relatedRows) {
    Optional<Row> replaced =
        relatedRows.stream()
            .filter(row -> !row.sourceDigest().isEmpty() || !row.replacedInput().isEmpty())
            .filter(row -> isSameStudent(row, submission))
            .findFirst();
    return replaced
        .map(row ->
            row.input().equals(input) || row.sourceDigest().equals(submission.digest())
                ? row.replacedInput()
                : row.input())
        .orElse("");
  }

  private Row createRow(
      Submission submission, String replacedInput, List<UploadKey> supersededUploads) {
    Identity identity = submission.identity();
    return new Row(
        identity.student(),
        identity.id(),
        identity.name(),
        input,
        submission.digest(),
        replacedInput,
        submission.notes().stream().map(GradeResult::abbreviateMessage).toList(),
        submission.lateness(),
        supersededUploads);
  }

  private Submission restoreRow(Row row) {
    Submission submission =
        addReplacementNote(
            new Submission(
                getIdentity(row), "", null, row.sourceDigest(), row.notes(), row.lateness()),
            row);
    return row.input().equals(input)
        ? submission.withNote("kept from an earlier run: its upload is gone")
        : submission;
  }

  private static Submission addReplacementNote(Submission submission, Row row) {
    return row.replacedInput().isEmpty()
        ? submission
        : submission.withNote("replaces different work in " + row.replacedInput());
  }

  /** Version 1 recorded only Canvas's lateness, in a note. */
  private static void migrateRow(JsonNode row) {
    boolean late =
        row.path("notes")
            .valueStream()
            .anyMatch(note -> note.asString("").equals("late, according to Canvas"));
    row.asObject()
        .set("lateness", Json.MAPPER.valueToTree(late ? Lateness.LATE : Lateness.UNKNOWN))
        .putArray("supersededUploads");
  }

  private List<Row> readRows() throws IOException {
    if (!Files.exists(file)) {
      return store.listStoredStudents().stream()
          .map(student ->
              new Row(
                  student, "", "", "", UNKNOWN_DIGEST, "", List.of(), Lateness.UNKNOWN, List.of()))
          .toList();
    }
    try {
      JsonNode json = Json.readVersionedFile(file, VERSION);
      if (json.required("version").asInt() == 1) {
        json.path("rows").forEach(RowHistory::migrateRow);
      }
      return Json.MAPPER.treeToValue(json, StoredRows.class).rows();
    } catch (JacksonException _) {
      throw new CommandException(
          file + " is corrupt. Delete it: the rows that have points are rebuilt from results/.");
    }
  }
}
