package hbaselabs.worker.allowlist;

import hbaselabs.testkit.internal.process.PortablePaths;
import hbaselabs.testkit.internal.support.ScriptText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Checks each script against the allowlist of its language, which its extension gives. */
final class ScriptChecker {
  private ScriptChecker() {}

  /** Returns the first violation of each script. */
  static List<Violation> checkDirectory(Path directory) throws IOException {
    List<Violation> violations = new ArrayList<>();
    if (Files.isDirectory(directory)) {
      try (Stream<Path> files = Files.walk(directory)) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          String text = ScriptText.decode(Files.readAllBytes(file));
          checkScript(PortablePaths.relativize(directory, file), text).ifPresent(violations::add);
        }
      }
    }
    return violations;
  }

  private static Optional<Violation> checkScript(String file, String text) {
    return switch (FilenameUtils.getExtension(file)) {
      case "rb" -> new RubyScriptChecker(file, text).check();
      case "hql", "sql" -> HiveScriptChecker.check(file, text);
      case "sh" -> BashScriptChecker.check(file, text);
      default -> Optional.empty();
    };
  }
}
