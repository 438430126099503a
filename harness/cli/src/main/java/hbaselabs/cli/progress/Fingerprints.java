package hbaselabs.cli.progress;

import hbaselabs.cli.course.LabSnapshot;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.io.SourceTree;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Computes and checks, for one snapshot, the digests of everything that a verdict depends on. */
final class Fingerprints {
  private final LabSnapshot snapshot;
  private final String sharedDigest;
  private @Nullable LegacyFingerprints legacyFingerprints;

  Fingerprints(LabSnapshot snapshot, String workerDigest) {
    this.snapshot = snapshot;
    // With the same files and top-level types, a name cannot resolve to a file that is not a
    // dependency.
    sharedDigest =
        DigestUtils.sha256Hex(
            String.join(
                "\0",
                workerDigest,
                SourceTree.readText(snapshot.lab().getPomFile()),
                snapshot.getDeclaredTypes().toString()));
  }

  String computeFingerprint(List<String> dependencies) {
    return DigestUtils.sha256Hex(
        sharedDigest + String.join("\0", dependencies.stream().map(snapshot::getDigest).toList()));
  }

  /** Whether {@code result} is the verdict of this snapshot. */
  boolean isCurrent(Task task, ProgressFile.Result result) {
    if (!result.dependencies().isEmpty()) {
      return result.dependencies().contains(LabSnapshot.getTestFileName(task))
          && result.fingerprint().equals(computeFingerprint(result.dependencies()));
    }
    if (legacyFingerprints == null) {
      legacyFingerprints = new LegacyFingerprints(snapshot);
    }
    return result.fingerprint().equals(legacyFingerprints.computeFingerprint(task));
  }
}
