package hbaselabs.cli.terminal;

import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.Json;
import java.io.Console;
import java.util.Optional;

/** Output that several commands share. */
public final class StandardStreams {
  /** Whether standard input and output are a terminal. */
  public static final boolean INTERACTIVE =
      Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent();

  private StandardStreams() {}

  /** Prints {@code value} as one line of JSON on standard output. */
  public static void printJson(Object value) {
    System.out.println(Json.MAPPER.writeValueAsString(value));
  }

  /** Prints on standard error, which keeps JSON output valid. */
  public static void printNotice(String message) {
    System.err.println(DisplayText.stripControlCharacters(message));
  }
}
