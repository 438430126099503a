package hbaselabs.cli.skeleton;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.io.SourceTree;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A lab's reference solution, whose sources contain {@link SolutionBlock} markers. */
public record Solution(SourceTree sources) {
  private static final Pattern IMPORT =
      Pattern.compile("^import (?:static )?[\\w.]+\\.(\\w+);\\n", Pattern.MULTILINE);
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|(?m:^ *//[^\\n]*)");
  private static final Pattern JAVADOC_REFERENCE =
      Pattern.compile("\\{@link\\s[^}]*}|@throws \\w+|@see \\w+");
  private static final String STUB_IMPORT = "import hbaselabs.NotDoneYet;\n";

  public static Solution read(Lab lab) {
    return new Solution(SourceTree.read(getSourceDirectory(lab)));
  }

  public static Path getSourceDirectory(Lab lab) {
    return lab.getSolutionDirectory().resolve("src/main");
  }

  /** Returns the files that have a block of {@code task}. */
  public List<String> findFiles(Task task) {
    return sources.files().entrySet().stream()
        .filter(file ->
            SolutionBlock.parseAll(file.getKey(), file.getValue()).stream()
                .anyMatch(block -> block.taskIds().contains(task.id())))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Returns the sources with these tasks solved, and stubs for all others. */
  public SourceTree deriveSources(Set<String> solvedTaskIds) {
    return sources.mapFiles((file, text) -> {
      var derived = new StringBuilder(text);
      for (SolutionBlock block : SolutionBlock.parseAll(file, text).reversed()) {
        boolean solved = !Collections.disjoint(block.taskIds(), solvedTaskIds);
        derived.replace(block.start(), block.end(), solved ? block.body() : block.createStub());
      }
      return file.endsWith(".java")
          ? removeExtraBlankLines(organizeImports(derived.toString()))
          : derived.toString();
    });
  }

  /** Removes unused imports, which would reveal the solution, and adds the stub's import. */
  private static String organizeImports(String source) {
    String code = IMPORT.matcher(source).replaceAll("");
    String references = extractReferences(code);
    Map<Boolean, String> importsByIsStatic =
        Stream.concat(
                IMPORT.matcher(source).results().map(MatchResult::group), Stream.of(STUB_IMPORT))
            .distinct()
            .filter(line -> referencesName(references, IMPORT.matcher(line).replaceFirst("$1")))
            .sorted()
            .collect(
                Collectors.partitioningBy(
                    line -> line.startsWith("import static "), Collectors.joining()));
    String imports =
        "\n" + importsByIsStatic.get(true) + "\n" + importsByIsStatic.get(false) + "\n";
    return code.replaceFirst("(?m)^package .*\\n", "$0" + imports);
  }

  private static String removeExtraBlankLines(String source) {
    return source
        .replaceAll("\\n{3,}", "\n\n")
        .replaceAll("\\n\\n( *}\\n)", "\n$1")
        .replaceAll("\\{\\n\\n(?= *(/\\*\\*|public|private|protected|static))", "{\n");
  }

  /** Returns the code and the Javadoc references, without the prose of comments. */
  private static String extractReferences(String source) {
    return COMMENT.matcher(source).replaceAll("")
        + JAVADOC_REFERENCE
            .matcher(source)
            .results()
            .map(MatchResult::group)
            .collect(Collectors.joining(" "));
  }

  private static boolean referencesName(String references, String name) {
    return Pattern.compile("(?<![\\w.])" + name + "\\b").matcher(references).find();
  }
}
