package hbaselabs.cli.handout;

import com.fasterxml.jackson.annotation.JsonProperty;
import hbaselabs.cli.course.Course;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.FileContents;
import hbaselabs.cli.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * {@code edition.json}: a handout's original contents, by which an update detects the student's
 * edits.
 *
 * @param version the format version
 * @param createdAt when the handout was built
 * @param digests each file's SHA-256, by its path
 */
public record HandoutManifest(
    @JsonProperty("version") int version,
    @JsonProperty("made") Instant createdAt,
    @JsonProperty("labs") List<String> labIds,
    @JsonProperty("digests") SortedMap<String, String> digests) {
  static final String FILE_NAME = "edition.json";
  private static final int VERSION = 1;

  public HandoutManifest {
    Objects.requireNonNull(createdAt);
    Objects.requireNonNull(labIds);
    Objects.requireNonNull(digests);
  }

  static HandoutManifest of(Instant createdAt, List<String> labIds, Map<String, FileContents> files)
      throws IOException {
    SortedMap<String, String> digests = new TreeMap<>();
    for (var file : files.entrySet()) {
      digests.put(file.getKey(), file.getValue().computeDigest());
    }
    return new HandoutManifest(VERSION, createdAt, labIds, digests);
  }

  /** Returns empty if {@code course} is not a handout. */
  public static Optional<HandoutManifest> read(Course course) throws IOException {
    return course.isHandout()
        ? Optional.of(parse(Files.readAllBytes(course.getHandoutManifestFile())))
        : Optional.empty();
  }

  static HandoutManifest parse(byte[] bytes) {
    try {
      JsonNode json = Json.MAPPER.readTree(bytes);
      if (json.required("version").asInt() > VERSION) {
        throw new CommandException(
            "This handout has a newer format. Unzip it in a new directory, and copy your labs/*/src/main directories there.");
      }
      return Json.MAPPER.treeToValue(json, HandoutManifest.class);
    } catch (JacksonException e) {
      throw new CommandException(FILE_NAME + " is corrupt: " + e.getOriginalMessage());
    }
  }

  byte[] toJson() {
    return Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(this);
  }
}
