package hbaselabs.cli.progress;

import hbaselabs.cli.course.LabSnapshot;
import hbaselabs.cli.course.Task;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The fingerprints of results that were stored without their dependencies, as in format 1. It finds
 * a task's files by a word search. The algorithm must not change, and no new result uses it.
 */
final class LegacyFingerprints {
  private static final Pattern IDENTIFIER = Pattern.compile("[\\p{L}\\p{N}_$]+");
  private static final Pattern TYPE_DECLARATION =
      Pattern.compile("(?m)^(?:[a-z]+ )*(?:class|interface|record|enum)\\s+(" + IDENTIFIER + ")");

  private final Map<Path, String> textByFile = new TreeMap<>();
  private final Map<String, List<Path>> filesByDeclaredName = new HashMap<>();
  private final Map<Path, List<Path>> referencesByFile = new HashMap<>();
  private final Set<Path> unreferencedFiles;

  LegacyFingerprints(LabSnapshot snapshot) {
    snapshot
        .files()
        .keySet()
        .forEach(name -> indexFile(snapshot.getOriginalPath(name), snapshot.getText(name)));
    unreferencedFiles = new TreeSet<>(textByFile.keySet());
    snapshot
        .lab()
        .getTasks()
        .forEach(task -> unreferencedFiles.removeAll(findReachableFiles(task)));
  }

  /** A file that no task refers to counts as a dependency of every task. */
  private Set<Path> findFiles(Task task) {
    Set<Path> files = findReachableFiles(task);
    files.addAll(unreferencedFiles);
    return files;
  }

  String computeFingerprint(Task task) {
    return DigestUtils.sha256Hex(
        findFiles(task).stream()
            .map(file -> file.getFileName() + "\0" + textByFile.get(file))
            .collect(Collectors.joining("\0")));
  }

  private void indexFile(Path file, String text) {
    textByFile.put(file, text);
    Stream.concat(
            IDENTIFIER
                .matcher(file.getFileName().toString())
                .results()
                .limit(1)
                .map(MatchResult::group),
            TYPE_DECLARATION.matcher(text).results().map(type -> type.group(1)))
        .forEach(
            name -> filesByDeclaredName.computeIfAbsent(name, _ -> new ArrayList<>()).add(file));
  }

  private Set<Path> findReachableFiles(Task task) {
    Set<Path> visited = new TreeSet<>();
    Deque<Path> pending = new ArrayDeque<>(List.of(task.getTestFile()));
    while (!pending.isEmpty()) {
      Path file = pending.pop();
      if (visited.add(file)) {
        pending.addAll(referencesByFile.computeIfAbsent(file, this::findReferencedFiles));
      }
    }
    return visited;
  }

  private List<Path> findReferencedFiles(Path file) {
    return IDENTIFIER
        .matcher(textByFile.getOrDefault(file, ""))
        .results()
        .flatMap(
            identifier -> filesByDeclaredName.getOrDefault(identifier.group(), List.of()).stream())
        .distinct()
        .toList();
  }
}
