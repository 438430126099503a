package hbaselabs.cli.course;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/**
 * The simple names by which a file can be referred to, and those that it uses. For Java source they
 * come from javac's syntax tree, which exists even if the code does not compile, and which still
 * has the names of the constants that compilation inlines.
 */
record SourceNames(Set<String> declared, Set<String> referenced) {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

  /** A script refers to a class or to another script by a word of its text. */
  static SourceNames ofScript(String fileName, String text) {
    return new SourceNames(findFileNames(fileName), findWords(text));
  }

  /** Parses the named files in one compiler task, and returns their names in the same order. */
  static List<SourceNames> parseJavaFiles(LabSnapshot snapshot, List<String> fileNames) {
    if (fileNames.isEmpty()) {
      return List.of();
    }
    List<JavaFileObject> sources =
        fileNames.stream()
            .map(name ->
                SimpleJavaFileObject.forSource(
                    snapshot.getOriginalPath(name).toUri(), snapshot.getText(name)))
            .toList();
    JavacTask task = JavaParser.createTask(sources, _ -> {});
    List<SourceNames> result = new ArrayList<>();
    try {
      for (CompilationUnitTree unit : task.parse()) {
        var names = new SourceNames(findFileNames(fileNames.get(result.size())), new HashSet<>());
        for (ClassTree type : JavaParser.listTopLevelTypes(unit)) {
          names.declared.add(type.getSimpleName().toString());
        }
        new ReferenceCollector().scan(unit, names.referenced);
        result.add(names);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return result;
  }

  /** Returns a mutable set with the first word of the file's name. */
  private static Set<String> findFileNames(String fileName) {
    return WORD.matcher(fileName.substring(fileName.lastIndexOf('/') + 1))
        .results()
        .limit(1)
        .map(MatchResult::group)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static Set<String> findWords(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  private static final class ReferenceCollector extends TreeScanner<@Nullable Void, Set<String>> {
    @Override
    public @Nullable Void visitIdentifier(IdentifierTree identifier, Set<String> names) {
      names.add(identifier.getName().toString());
      return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree select, Set<String> names) {
      names.add(select.getIdentifier().toString());
      return super.visitMemberSelect(select, names);
    }

    /** A string can name a script, or a class that is loaded by reflection. */
    @Override
    public @Nullable Void visitLiteral(LiteralTree literal, Set<String> names) {
      if (literal.getValue() instanceof String text) {
        names.addAll(findWords(text));
      }
      return null;
    }
  }
}
