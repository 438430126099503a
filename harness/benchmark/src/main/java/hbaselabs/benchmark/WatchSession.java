package hbaselabs.benchmark;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Watch mode on a solved lab, timed from each save to its line of JSON. */
final class WatchSession implements AutoCloseable {
  private final Process watch;
  private final BufferedReader output;

  WatchSession(Checkout checkout, String lab) throws IOException {
    watch =
        checkout
            .buildCommand("./lab", "watch", lab, "--json")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    output = watch.inputReader();
    awaitAllPassed();
  }

  double timeSaveToVerdict(Path file) throws IOException {
    long start = System.nanoTime();
    Checkout.appendNewline(file);
    awaitAllPassed();
    return (System.nanoTime() - start) / 1e9;
  }

  private void awaitAllPassed() throws IOException {
    String line = output.readLine();
    if (line == null || Pattern.compile("\"status\":\"(?!passed)").matcher(line).find()) {
      throw new IOException("A solution does not pass in watch mode: " + line);
    }
  }

  long measureWorkerMegabytes() throws IOException {
    return ResidentMemory.measureMegabytes(watch.children());
  }

  @Override
  public void close() {
    watch.destroy();
    watch.onExit().join();
  }
}
