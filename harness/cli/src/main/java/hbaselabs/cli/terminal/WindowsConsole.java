package hbaselabs.cli.terminal;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.stream.Stream;

/** Makes a Windows console show UTF-8 and ANSI styles, whatever its code page. */
public final class WindowsConsole {
  private static final int UTF_8_CODE_PAGE = 65_001;
  private static final int STANDARD_OUTPUT = -11;
  private static final int ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4;

  private WindowsConsole() {}

  /** Does nothing if the process has no console. The code page is restored at exit. */
  public static void enableUtf8AndAnsi() {
    int codePage = (int) callKernel(JAVA_INT, "GetConsoleOutputCP");
    if (codePage == 0) {
      return;
    }
    callKernel(JAVA_INT, "SetConsoleOutputCP", UTF_8_CODE_PAGE);
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> callKernel(JAVA_INT, "SetConsoleOutputCP", codePage)));
    Object output = callKernel(ADDRESS, "GetStdHandle", STANDARD_OUTPUT);
    MemorySegment mode = Arena.ofAuto().allocate(JAVA_INT);
    if ((int) callKernel(JAVA_INT, "GetConsoleMode", output, mode) != 0) {
      callKernel(
          JAVA_INT,
          "SetConsoleMode",
          output,
          mode.get(JAVA_INT, 0) | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }

  /** Each argument is an {@code int} or a pointer. */
  @SuppressWarnings("restricted") // The launcher enables native access.
  private static Object callKernel(MemoryLayout resultType, String function, Object... arguments) {
    MemoryLayout[] parameterTypes =
        Stream.of(arguments)
            .map(argument -> argument instanceof Integer ? JAVA_INT : ADDRESS)
            .toArray(MemoryLayout[]::new);
    try {
      return Linker.nativeLinker()
          .downcallHandle(
              SymbolLookup.libraryLookup("kernel32", Arena.global()).findOrThrow(function),
              FunctionDescriptor.of(resultType, parameterTypes))
          .invokeWithArguments(arguments);
    } catch (Throwable e) {
      throw new IllegalStateException("Could not call " + function, e);
    }
  }
}
