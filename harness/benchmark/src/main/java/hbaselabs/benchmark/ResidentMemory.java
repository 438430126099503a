package hbaselabs.benchmark;

import java.io.IOException;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Resident memory in MB, as ps reports it. */
final class ResidentMemory {
  private static final Duration POLL_INTERVAL = Duration.ofSeconds(1);

  /** The peak of a process, and of its whole process tree. */
  record Peak(long ownMegabytes, long totalMegabytes) {}

  private ResidentMemory() {}

  static long measureMegabytes(Stream<ProcessHandle> processes) throws IOException {
    String pids =
        processes.map(process -> String.valueOf(process.pid())).collect(Collectors.joining(","));
    Process ps = new ProcessBuilder("ps", "-o", "rss=", "-p", pids).start();
    return ps.inputReader().lines().map(String::strip).mapToLong(Long::parseLong).sum() >> 10;
  }

  /** Waits for the process to exit. */
  static Peak measurePeak(Process process) throws IOException, InterruptedException {
    long ownMegabytes = 0;
    long totalMegabytes = 0;
    while (!process.waitFor(POLL_INTERVAL)) {
      long currentMegabytes = measureMegabytes(Stream.of(process.toHandle()));
      ownMegabytes = Math.max(ownMegabytes, currentMegabytes);
      totalMegabytes =
          Math.max(totalMegabytes, currentMegabytes + measureMegabytes(process.descendants()));
    }
    return new Peak(ownMegabytes, totalMegabytes);
  }
}
