package hbaselabs.cli.grading;

import com.fasterxml.jackson.annotation.JsonProperty;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.Json;
import hbaselabs.cli.submission.CanvasGradebook;
import hbaselabs.cli.submission.Roster;
import hbaselabs.cli.submission.RosterTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * The policy and the roster of a run: from its options, or else as an earlier run stored them. Only
 * a course system's roster is stored, because every run must bring its export up to date.
 *
 * @param canvasColumnId the id of the Canvas assignment that gets the marks; empty if not chosen
 */
public record GradingInputs(Policy policy, Roster roster, String canvasColumnId) {
  private static final int ROSTER_VERSION = 1;

  private record StoredRoster(
      @JsonProperty("version") int version,
      @JsonProperty("canvasColumnId") String canvasColumnId,
      @JsonProperty("rows") List<List<String>> rows) {}

  /** Reads and validates them, and writes nothing. */
  static GradingInputs load(
      GradingRequest request, GradeStore store, Consumer<String> noticeListener)
      throws IOException {
    Path policyFile = request.policyFile();
    if (policyFile == null && Files.exists(store.getPolicyFile())) {
      policyFile = store.getPolicyFile();
      noticeListener.accept("Using the policy in " + DisplayText.formatPath(policyFile) + ".");
    }
    Policy policy =
        policyFile == null ? Policy.NONE : PolicyParser.read(policyFile, request.labs());
    Optional<StoredRoster> stored = readStoredRoster(store.getRosterFile());
    Path rosterFile = request.rosterFile();
    Roster roster = Roster.NONE;
    if (rosterFile != null) {
      store.checkNotAnExport(rosterFile);
      roster = Roster.read(rosterFile, request.charset());
    } else if (stored.isPresent()) {
      roster = Roster.restore(store.getRosterFile(), new RosterTable(stored.get().rows()));
      noticeListener.accept(
          "Using the roster in " + DisplayText.formatPath(store.getRosterFile()) + ".");
    }
    String storedColumnId = stored.map(StoredRoster::canvasColumnId).orElse("");
    return new GradingInputs(
        policy, roster, selectCanvasColumn(roster, request.canvasColumn(), storedColumnId));
  }

  private static String selectCanvasColumn(
      Roster roster, @Nullable String requested, String storedId) {
    if (!(roster.getSheet().orElse(null) instanceof CanvasGradebook gradebook)) {
      if (requested != null) {
        throw new CommandException("--column needs Canvas's gradebook export as the --roster.");
      }
      return "";
    }
    List<CanvasGradebook.Column> columns = gradebook.listColumns();
    if (requested == null) {
      return storedId.isEmpty() && columns.size() == 1 ? columns.getFirst().id() : storedId;
    }
    List<CanvasGradebook.Column> matches =
        columns.stream()
            .filter(column ->
                Stream.of(column.id(), column.title(), column.getHeading())
                    .anyMatch(requested.strip()::equalsIgnoreCase))
            .toList();
    if (matches.size() != 1) {
      throw new CommandException(
          "--column '%s' matches %s of the roster. Use the title or the number of one of: %s."
              .formatted(
                  requested,
                  DisplayText.formatCount(matches.size(), "assignment"),
                  formatColumns(columns)));
    }
    return matches.getFirst().id();
  }

  public static String formatColumns(List<CanvasGradebook.Column> columns) {
    return columns.isEmpty()
        ? "(none)"
        : columns.stream()
            .map(CanvasGradebook.Column::getHeading)
            .collect(Collectors.joining(", "));
  }

  private static Optional<StoredRoster> readStoredRoster(Path file) {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      JsonNode json = Json.readVersionedFile(file, ROSTER_VERSION);
      return Optional.of(Json.MAPPER.treeToValue(json, StoredRoster.class));
    } catch (JacksonException _) {
      throw new CommandException(file + " is corrupt. Delete it, and pass --roster again.");
    }
  }

  /** Returns the contents of {@link GradeStore#getRosterFile}, if the roster is one to store. */
  public Optional<byte[]> encodeRoster() {
    return roster
        .getSheet()
        .map(sheet -> new StoredRoster(ROSTER_VERSION, canvasColumnId, sheet.table().rows()))
        .map(Json.MAPPER::writeValueAsBytes);
  }
}
