package hbaselabs.cli.watch;

import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.LabSnapshot;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Detects saves by comparing file contents. File system events and timestamps are unreliable:
 * editors save by rename, WSL2's mounts send no events, and some file systems store whole seconds.
 *
 * <p>Watch mode runs only this class's snapshots, so any difference between the disk and the code
 * that last ran is detected as a save.
 */
final class FileChangePoller {
  private static final int POLLS_PER_FULL_SCAN = 50;
  private static final Duration DEBOUNCE_INTERVAL = Duration.ofMillis(10);
  private static final int MAX_DEBOUNCE_COUNT = 50;

  private final Map<Lab, LabSnapshot> snapshots = new LinkedHashMap<>();
  private int pollCount;

  FileChangePoller(Course course) {
    course.labs().forEach(this::updateSnapshot);
  }

  /** Returns the lab's files as last read. */
  LabSnapshot getSnapshot(Lab lab) {
    return Objects.requireNonNull(snapshots.get(lab));
  }

  /**
   * Returns a lab that has changed since the last poll. Labs other than {@code currentLab} are read
   * less often.
   */
  Optional<Lab> poll(Lab currentLab) throws InterruptedException {
    boolean fullScan = ++pollCount % POLLS_PER_FULL_SCAN == 0;
    for (Lab lab : fullScan ? List.copyOf(snapshots.keySet()) : List.of(currentLab)) {
      if (updateSnapshot(lab)) {
        // A save can take several steps, such as a truncation and then a write.
        int debounceCount = 0;
        do {
          Thread.sleep(DEBOUNCE_INTERVAL);
        } while (updateSnapshot(lab) && ++debounceCount < MAX_DEBOUNCE_COUNT);
        return Optional.of(lab);
      }
    }
    return Optional.empty();
  }

  /** Reads the lab again. If this returns true, the caller must run the lab's outdated tasks. */
  boolean updateSnapshot(Lab lab) {
    LabSnapshot snapshot = LabSnapshot.read(lab);
    LabSnapshot previous = snapshots.get(lab);
    if (previous != null && previous.hasSameContents(snapshot)) {
      return false;
    }
    snapshots.put(lab, snapshot);
    return true;
  }
}
