package hbaselabs.cli.course;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/**
 * Finds the files of a snapshot on which each task's verdict can depend. A file depends on every
 * file that declares a name that it uses, whichever of them the compiler would choose.
 */
public final class TaskDependencies {
  private static final int MAX_CACHE_SIZE = 2_000;

  /** By file name and digest, so that watch mode parses only the file that was saved. */
  private static final Map<String, SourceNames> CACHE = new HashMap<>();

  private final Map<String, SourceNames> namesByFile;
  private final Map<String, List<String>> filesByDeclaredName = new HashMap<>();
  private final Set<String> sharedFiles = new TreeSet<>();

  public TaskDependencies(LabSnapshot snapshot) {
    namesByFile = readNames(snapshot);
    Set<String> referencedNames = new HashSet<>();
    namesByFile.forEach((file, names) -> {
      Set<String> declared = new HashSet<>(names.declared());
      // After a syntax error, the parser can skip a declaration that the scanner finds.
      snapshot
          .getDeclaredTypes()
          .getOrDefault(file, List.of())
          .forEach(type -> declared.add(type.substring(type.lastIndexOf('.') + 1)));
      declared.forEach(
          name -> filesByDeclaredName.computeIfAbsent(name, _ -> new ArrayList<>()).add(file));
      if (LabSnapshot.isJavaSource(file)) {
        referencedNames.addAll(names.referenced());
      }
    });
    namesByFile.forEach((file, names) -> {
      // A test may compute the name of a script, and javac reads module-info.java unasked.
      if (LabSnapshot.isJavaSource(file)
          ? file.endsWith("-info.java")
          : Collections.disjoint(referencedNames, names.declared())) {
        sharedFiles.add(file);
      }
    });
  }

  /** Returns a new set of the names that the files have in the snapshot. */
  public Set<String> findFiles(Task task) {
    Set<String> visited = new TreeSet<>();
    Deque<String> pending = new ArrayDeque<>(sharedFiles);
    pending.add(LabSnapshot.getTestFileName(task));
    while (!pending.isEmpty()) {
      String file = pending.pop();
      SourceNames names = namesByFile.get(file);
      if (visited.add(file) && names != null) {
        names
            .referenced()
            .forEach(name -> pending.addAll(filesByDeclaredName.getOrDefault(name, List.of())));
      }
    }
    return visited;
  }

  private static synchronized Map<String, SourceNames> readNames(LabSnapshot snapshot) {
    if (CACHE.size() > MAX_CACHE_SIZE) {
      CACHE.clear();
    }
    UnaryOperator<String> getKey = file -> file + snapshot.getDigest(file);
    List<String> unparsedFiles =
        snapshot.files().keySet().stream()
            .filter(
                file -> LabSnapshot.isJavaSource(file) && !CACHE.containsKey(getKey.apply(file)))
            .toList();
    List<SourceNames> parsed = SourceNames.parseJavaFiles(snapshot, unparsedFiles);
    for (int index = 0; index < parsed.size(); index++) {
      CACHE.put(getKey.apply(unparsedFiles.get(index)), parsed.get(index));
    }
    Map<String, SourceNames> namesByFile = new HashMap<>();
    for (String file : snapshot.files().keySet()) {
      namesByFile.put(
          file,
          CACHE.computeIfAbsent(
              getKey.apply(file), _ -> SourceNames.ofScript(file, snapshot.getText(file))));
    }
    return namesByFile;
  }
}
