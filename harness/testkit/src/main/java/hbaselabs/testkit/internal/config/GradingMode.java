package hbaselabs.testkit.internal.config;

import java.net.URL;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Whether this JVM grades untrusted code, and the checked bytes of its classes and scripts. That
 * code can change the files on disk, so the testkit uses these copies instead.
 */
public final class GradingMode {
  private static final Map<String, Map<String, byte[]>> CLASSES_BY_LOCATION =
      new ConcurrentHashMap<>();
  private static final Map<Path, byte[]> SCRIPTS = new ConcurrentHashMap<>();
  private static volatile boolean enabled;

  private GradingMode() {}

  public static void enable() {
    enabled = true;
  }

  public static boolean isEnabled() {
    return enabled;
  }

  /** Fixes the contents of a class directory. {@code classFiles} is keyed by binary name. */
  public static void approveClasses(URL directory, Map<String, byte[]> classFiles) {
    CLASSES_BY_LOCATION.put(directory.toString(), Map.copyOf(classFiles));
  }

  /**
   * Returns empty outside grading, and for any other location than an attempt's class directory.
   */
  public static Optional<Map<String, byte[]>> findApprovedClasses(URL location) {
    return Optional.ofNullable(CLASSES_BY_LOCATION.get(location.toString()));
  }

  /** Two labs can each have a class of the same name. */
  public static boolean isApprovedClass(String binaryName, byte[] bytes) {
    return CLASSES_BY_LOCATION.values().stream()
        .anyMatch(classFiles -> Arrays.equals(classFiles.get(binaryName), bytes));
  }

  public static void approveScript(Path file, byte[] bytes) {
    SCRIPTS.put(file, bytes);
  }

  public static Optional<byte[]> findApprovedScript(Path file) {
    return Optional.ofNullable(SCRIPTS.get(file));
  }
}
