package hbaselabs.worker.protocol;

/**
 * One error from the compiler.
 *
 * @param file its path in the lab's {@code src}, such as {@code main/java/A.java}
 * @param round from 0; each round compiles what is left without the files that failed before
 */
public record CompileError(String file, long line, String message, int round) {}
