package hbaselabs.cli.handout;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Course;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.FileContents;
import hbaselabs.cli.io.LockFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Merges a handout into an unzipped one, and never overwrites an edited file. The manifest is
 * written last, so applying the same handout again completes an interrupted update.
 */
public record HandoutUpdater(
    CliOptions options, Course course, Consumer<Conflict> conflictListener) {

  /**
   * A file that both the student and the new handout have changed.
   *
   * @param newVersion a copy of the handout's version, or empty if the handout has deleted the file
   */
  public record Conflict(Path file, Optional<Path> newVersion) {}

  /**
   * The totals after an update.
   *
   * @param olderHandout whether only missing labs and solutions were taken from it
   */
  public record Result(int changedFileCount, int labCount, boolean olderHandout) {}

  public Result applyUpdate(Path zipFile) throws IOException {
    var _ = readCurrentManifest();
    try (var archive = HandoutArchive.open(zipFile);
        var _ = acquireLock()) {
      applyPendingUpdate();
      HandoutManifest current = readCurrentManifest();
      // Planned first, so that a handout that cannot be applied never becomes pending.
      UpdatePlan plan = createPlan(current, archive);
      new PendingUpdate(options).create(zipFile);
      int changedFileCount = applyPlan(current, plan);
      return new Result(
          changedFileCount, plan.manifest().labIds().size(), isOlder(archive, current));
    }
  }

  /** Completes an update that was interrupted, if there is one. */
  public void finishPendingUpdate() throws IOException {
    try (var _ = acquireLock()) {
      applyPendingUpdate();
    }
  }

  /** The caller must hold the lock. */
  private void applyPendingUpdate() throws IOException {
    var pending = new PendingUpdate(options);
    if (pending.exists()) {
      HandoutManifest current = readCurrentManifest();
      try (var archive = HandoutArchive.open(pending.getHandoutFile())) {
        var _ = applyPlan(current, createPlan(current, archive));
      }
    }
  }

  private LockFile acquireLock() throws IOException {
    return LockFile.acquire(options.getStateDirectory().resolve("update.lock"));
  }

  private HandoutManifest readCurrentManifest() throws IOException {
    return HandoutManifest.read(course)
        .orElseThrow(() ->
            new CommandException(
                "This is not a handout, but the whole kit. Update it with: git pull"));
  }

  private static boolean isOlder(HandoutArchive archive, HandoutManifest current) {
    return archive.manifest().createdAt().isBefore(current.createdAt());
  }

  private UpdatePlan createPlan(HandoutManifest current, HandoutArchive archive)
      throws IOException {
    return isOlder(archive, current)
        ? UpdatePlan.ofOlderHandout(current, archive, course.root())
        : UpdatePlan.ofNewerHandout(current, archive);
  }

  /** Returns the number of files that were changed. */
  private int applyPlan(HandoutManifest current, UpdatePlan plan) throws IOException {
    Set<String> paths = new TreeSet<>(current.digests().keySet());
    paths.removeAll(plan.manifest().digests().keySet());
    paths.addAll(plan.files().keySet());
    int changedFileCount = 0;
    for (String path : paths) {
      if (updateFile(path, current.digests().get(path), plan.files().get(path))) {
        changedFileCount++;
      }
    }
    AtomicFiles.write(course.getHandoutManifestFile(), plan.manifest().toJson());
    new PendingUpdate(options).delete();
    return changedFileCount;
  }

  /** Returns whether the file was changed. An argument is null if that handout has no such file. */
  private boolean updateFile(
      String path, @Nullable String oldDigest, @Nullable FileContents newContents)
      throws IOException {
    Path file = course.root().resolve(path);
    String newDigest = newContents == null ? null : newContents.computeDigest();
    if (Objects.equals(oldDigest, newDigest)) {
      return false;
    }
    String actualDigest = Files.exists(file) ? FileContents.of(file).computeDigest() : null;
    if (Objects.equals(actualDigest, newDigest)) {
      return false;
    }
    if (actualDigest != null && !actualDigest.equals(oldDigest)) {
      Path copy = null;
      if (newContents != null) {
        copy = options.getStateDirectory().resolve("updates").resolve(path);
        AtomicFiles.write(copy, newContents);
      }
      conflictListener.accept(new Conflict(file, Optional.ofNullable(copy)));
      return false;
    }
    if (newContents == null) {
      Files.delete(file);
    } else {
      AtomicFiles.write(file, newContents);
    }
    return true;
  }
}
