package hbaselabs.cli.submission;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.ArchiveEntry;
import hbaselabs.cli.io.ArchiveReader;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.UntrustedArchive;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * One row of the grades, before grading.
 *
 * @param declaredId the id that the student gave to {@code submit}, or empty
 * @param root holds {@code labs/<lab>/src/main}; null if there is nothing to grade
 * @param digest a digest of the sources
 * @param notes for the instructor. Without sources, the first is the cause, and names no other
 *     student
 */
public record Submission(
    Identity identity,
    String declaredId,
    @Nullable Path root,
    String digest,
    List<String> notes,
    Lateness lateness) {
  /** A submission that is not late. */
  public Submission(
      Identity identity,
      String declaredId,
      @Nullable Path root,
      String digest,
      List<String> notes) {
    this(identity, declaredId, root, digest, notes, Lateness.NOT_LATE);
  }

  /** Extracts one directory or archive. An invalid upload yields a note, and no exception. */
  public static Submission extract(
      String student, Path upload, List<Lab> labs, Path stagingDirectory) {
    return extract(
            upload.toFile().getName(),
            reader -> reader.listEntries(upload, _ -> true),
            LabSkeleton.loadAll(labs),
            stagingDirectory)
        .withIdentity(new Identity(student, "", ""));
  }

  static Submission extract(
      String uploadName,
      IOFunction<ArchiveReader, List<ArchiveEntry>> entries,
      List<LabSkeleton> skeletons,
      Path stagingDirectory) {
    var identity = new Identity(uploadName, "", "");
    String declaredId = "";
    String reason;
    // Answers are found by their contents, so the encoding of the names in an upload is irrelevant.
    try (var reader =
        new ArchiveReader(StandardCharsets.UTF_8, UntrustedArchive.MAX_UNPACKED_BYTES)) {
      var scanner = new UploadScanner(reader, skeletons);
      scanner.scanEntries(entries.apply(reader));
      declaredId = selectDeclaredId(scanner.declaredIds());
      var sources = new SubmittedSources(scanner, skeletons);
      Path root = Files.createTempDirectory(stagingDirectory, "submission").normalize();
      sources.writeTo(root);
      return new Submission(identity, declaredId, root, sources.computeDigest(), sources.notes());
    } catch (CommandException e) {
      reason = e.getMessage();
    } catch (IOException | OutOfMemoryError e) {
      reason = "it could not be read (" + e + ")";
    }
    String note = "ungraded: %s was rejected, since %s".formatted(uploadName, reason);
    return new Submission(identity, declaredId, null, "", List.of(note));
  }

  private static String selectDeclaredId(SortedSet<String> ids) {
    if (ids.stream().map(NameTokens::toKey).distinct().count() > 1) {
      throw new CommandException(
          "it holds submissions with different values of --id: " + DisplayText.formatNames(ids));
    }
    return ids.isEmpty() ? "" : ids.getFirst();
  }

  /** Returns the row's name, which is unique in the class. */
  public String student() {
    return identity.student();
  }

  public boolean hasSources() {
    return root != null;
  }

  public Submission withIdentity(Identity newIdentity) {
    return new Submission(newIdentity, declaredId, root, digest, notes, lateness);
  }

  public Submission withLateness(Lateness newLateness) {
    return new Submission(identity, declaredId, root, digest, notes, newLateness);
  }

  public Submission withNote(String note) {
    return new Submission(
        identity,
        declaredId,
        root,
        digest,
        Stream.concat(notes.stream(), Stream.of(note)).toList(),
        lateness);
  }

  /** Returns a copy that is not graded. The student sees {@code cause}, but not {@code details}. */
  Submission withoutSources(String cause, String details) {
    return new Submission(
        identity,
        declaredId,
        null,
        "",
        Stream.concat(Stream.of(cause, details), notes.stream()).toList(),
        lateness);
  }
}
