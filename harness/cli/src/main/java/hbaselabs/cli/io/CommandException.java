package hbaselabs.cli.io;

import java.nio.file.Path;

/**
 * An expected error that ends a command with exit code 2. The message names the cause and the next
 * step, and is printed without a stack trace.
 */
public final class CommandException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public CommandException(String message) {
    super(message);
  }

  /** For an error in a file that the user edits. {@code line} counts from 1. */
  public static CommandException forLine(Path file, long line, String message) {
    return new CommandException("%s:%d: %s".formatted(DisplayText.formatPath(file), line, message));
  }

  /** For stored data whose format version is higher than this kit supports. */
  public static CommandException forNewerFormat(Path path) {
    return new CommandException(
        DisplayText.formatPath(path)
            + " was written by a newer version of the kit. Update this one.");
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
