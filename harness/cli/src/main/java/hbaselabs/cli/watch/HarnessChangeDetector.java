package hbaselabs.cli.watch;

import hbaselabs.cli.execution.HarnessBuild;
import java.time.Duration;
import java.util.List;

/** Detects a change to the sources of the harness, which only the launcher can build again. */
final class HarnessChangeDetector {
  private static final Duration SCAN_INTERVAL = Duration.ofSeconds(1);

  private final HarnessBuild build;
  private final List<String> initialAttributes;
  private long lastScanNanos = System.nanoTime();
  private boolean changed;

  HarnessChangeDetector(HarnessBuild build) {
    this.build = build;
    initialAttributes = readAttributes();
  }

  boolean hasChanged() {
    return changed;
  }

  /** Returns true once, when it first finds a change. */
  boolean poll() {
    if (changed || System.nanoTime() - lastScanNanos < SCAN_INTERVAL.toNanos()) {
      return false;
    }
    lastScanNanos = System.nanoTime();
    changed = !readAttributes().equals(initialAttributes);
    return changed;
  }

  /** The files are too large to read every second. */
  private List<String> readAttributes() {
    return build.listWorkerSources().stream()
        .map(file -> file + " " + file.length() + " " + file.lastModified())
        .toList();
  }
}
