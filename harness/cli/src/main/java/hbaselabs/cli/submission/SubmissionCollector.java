package hbaselabs.cli.submission;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.ArchiveEntry;
import hbaselabs.cli.io.ArchiveReader;
import hbaselabs.cli.io.CommandException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Extracts the sources of {@code labs} from a class's uploads into {@code stagingDirectory}.
 *
 * @param charset the encoding of the download's entry names that have no UTF-8 flag
 */
public record SubmissionCollector(
    List<Lab> labs,
    Roster roster,
    Charset charset,
    Path stagingDirectory,
    Consumer<String> noticeListener) {
  private static final long MAX_DOWNLOAD_BYTES = 20L << 30;

  /**
   * Returns a row for each student who has an upload, sorted by the row's name.
   *
   * @param input a directory of uploads, or an archive of them
   * @param isUpload excludes real paths below {@code input}, such as the roster's
   */
  public List<Submission> collectSubmissions(Path input, Predicate<Path> isUpload)
      throws IOException {
    List<LabSkeleton> skeletons = LabSkeleton.loadAll(labs);
    List<StudentIdentifier.Group> groups = new ArrayList<>();
    try (var reader = new ArchiveReader(charset, MAX_DOWNLOAD_BYTES)) {
      var grouper = new UploadGrouper(roster, LabSkeleton.collectNames(skeletons));
      for (List<Upload> uploads : grouper.groupUploads(findUploads(reader, input, isUpload))) {
        String paths = Upload.formatPaths(uploads);
        if (uploads.getFirst().name().isTestStudent()) {
          noticeListener.accept("Skipped %s, from Canvas's Test Student.".formatted(paths));
          continue;
        }
        List<ArchiveEntry> entries =
            uploads.stream().flatMap(upload -> upload.entries().stream()).toList();
        groups.add(
            new StudentIdentifier.Group(
                uploads, Submission.extract(paths, _ -> entries, skeletons, stagingDirectory)));
      }
    }
    return new StudentIdentifier(roster, groups)
        .identifySubmissions().stream().sorted(Comparator.comparing(Submission::student)).toList();
  }

  private List<Upload> findUploads(ArchiveReader reader, Path input, Predicate<Path> isUpload)
      throws IOException {
    try {
      return new ClassLayout(reader, roster, labs.getFirst().courseRoot().resolve("labs"))
          .findUploads(reader.listEntries(input, isUpload));
    } catch (CommandException e) {
      throw new CommandException("Cannot grade %s: %s.".formatted(input, e.getMessage()));
    }
  }
}
