package hbaselabs.worker.allowlist;

/**
 * One use of something that is outside the allowlist.
 *
 * @param file the path within {@code src/main}
 * @param api what is used, such as {@code java.lang.Class.forName}
 */
public record Violation(String file, int line, String api) {}
