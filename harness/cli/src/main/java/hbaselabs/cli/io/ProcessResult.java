package hbaselabs.cli.io;

import hbaselabs.testkit.internal.process.ChildJvm;
import hbaselabs.testkit.internal.process.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** The exit code of a finished program, and its standard output and standard error together. */
public record ProcessResult(int exitCode, String output) {
  /**
   * Runs {@code command} with no input.
   *
   * @throws CommandException after killing the program, if it runs for longer than {@code timeout}
   */
  public static ProcessResult run(ProcessBuilder command, Duration timeout)
      throws IOException, InterruptedException {
    Process process = command.redirectErrorStream(true).start();
    process.getOutputStream().close();
    var output = new FutureTask<>(() -> process.inputReader().readAllAsString());
    Thread.ofPlatform().daemon().start(output);
    Deadline deadline = Deadline.after(timeout);
    try {
      if (!deadline.await(process::waitFor) || !deadline.awaitDone(output)) {
        throw new CommandException(
            "Timed out after %d s waiting for: %s"
                .formatted(timeout.toSeconds(), String.join(" ", command.command())));
      }
      return new ProcessResult(process.exitValue(), output.get());
    } catch (ExecutionException e) {
      throw new IOException(e.getCause());
    } finally {
      if (process.isAlive()) {
        ChildJvm.killTree(process);
      }
    }
  }
}
