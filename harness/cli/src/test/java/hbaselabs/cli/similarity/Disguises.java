package hbaselabs.cli.similarity;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import hbaselabs.cli.io.SourceTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Changes Java sources as a copier would. It uses javac, and so shares nothing with the detector.
 */
public final class Disguises {
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|(?<=\\s)//[^\\n]*");
  private static final Pattern SIMPLE_DECLARATION =
      Pattern.compile(".* (\\w+) = (new \\w*List<.*|null|0|false);");
  private static final Pattern SETTER_CALL =
      Pattern.compile(
          "(?s)(?:if \\((?:start|cursor)[^{;]*\\{?\\s*)?(\\w+)\\.(set|with|addColumn).*");

  private record ParsedFile(String text, CompilationUnitTree unit, SourcePositions positions) {
    int getStart(Tree tree) {
      return (int) positions.getStartPosition(unit, tree);
    }

    int getEnd(Tree tree) {
      return (int) positions.getEndPosition(unit, tree);
    }

    String getText(Tree tree) {
      return text.substring(getStart(tree), getEnd(tree));
    }
  }

  private Disguises() {}

  /** Renames, reorders members and independent statements, and reformats. */
  public static SourceTree disguise(SourceTree sources, String namePrefix) {
    return sources.mapFiles((path, text) ->
        path.endsWith(".java")
            ? reformat(rename(reverseMembers(swapStatements(text)), namePrefix))
            : text.replaceAll("(?m)^\\s*(#|--).*", "").replace(", ", " ,"));
  }

  private static ParsedFile parseFile(String text) {
    var source = SimpleJavaFileObject.forSource(URI.create("string:/Copy.java"), text);
    var task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, _ -> {}, List.of("-proc:none"), null, List.of(source));
    try {
      return new ParsedFile(
          text, task.parse().iterator().next(), Trees.instance(task).getSourcePositions());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String swapStatements(String text) {
    ParsedFile file = parseFile(text);
    var result = new StringBuilder(text);
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitBlock(BlockTree block, Void unused) {
        super.visitBlock(block, null);
        var statements = block.getStatements();
        for (int index = 0; index + 1 < statements.size(); index++) {
          Tree first = statements.get(index);
          Tree second = statements.get(index + 1);
          int start = file.getStart(first);
          int end = file.getEnd(second);
          if (start < file.getStart(second)
              && areIndependent(file.getText(first), file.getText(second))) {
            // The length stays the same, so the other positions remain valid.
            result.replace(
                start,
                end,
                result.substring(file.getStart(second), end)
                    + result.substring(file.getEnd(first), file.getStart(second))
                    + result.substring(start, file.getEnd(first)));
            index++;
          }
        }
        return null;
      }
    }.scan(file.unit(), null);
    return result.toString();
  }

  private static boolean areIndependent(String first, String second) {
    var declaration = SIMPLE_DECLARATION.matcher(first);
    return SIMPLE_DECLARATION.matcher(second).matches()
        || (declaration.matches() && !second.contains(declaration.group(1)))
        || (SETTER_CALL.matcher(first).matches() && SETTER_CALL.matcher(second).matches());
  }

  private static String reverseMembers(String text) {
    ParsedFile file = parseFile(text);
    List<? extends Tree> members = ((ClassTree) file.unit().getTypeDecls().getFirst()).getMembers();
    if (members.isEmpty()) {
      return text;
    }
    return text.substring(0, file.getStart(members.getFirst()))
        + String.join("\n\n", members.reversed().stream().map(file::getText).toList())
        + text.substring(file.getEnd(members.getLast()));
  }

  private static String rename(String text, String namePrefix) {
    Set<String> names = new LinkedHashSet<>();
    Set<String> componentNames = new LinkedHashSet<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitClass(ClassTree type, Void unused) {
        if (type.getKind() != Tree.Kind.RECORD) {
          return super.visitClass(type, null);
        }
        for (Tree member : type.getMembers()) {
          if (member instanceof VariableTree component) {
            componentNames.add(component.getName().toString());
          }
        }
        return null;
      }

      @Override
      public Void visitVariable(VariableTree variable, Void unused) {
        if (!variable.getModifiers().getFlags().contains(Modifier.PUBLIC)) {
          names.add(variable.getName().toString());
        }
        return super.visitVariable(variable, null);
      }

      @Override
      public Void visitMethod(MethodTree method, Void unused) {
        if (method.getModifiers().getFlags().contains(Modifier.PRIVATE)) {
          names.add(method.getName().toString());
        }
        return super.visitMethod(method, null);
      }
    }.scan(parseFile(text).unit(), null);
    // The tests call the accessors of records.
    names.removeAll(componentNames);
    List<String> oldNames = List.copyOf(names);
    return Pattern.compile(
            "\"[^\"\\n]*\"|(?:(?<=this\\.)|(?<![.\\w])(?<!::))\\w+(?!\\w*\\(.*throws)")
        .matcher(text)
        .replaceAll(word ->
            names.contains(word.group()) ? namePrefix + oldNames.indexOf(word.group()) : "$0");
  }

  private static String reformat(String text) {
    return COMMENT
        .matcher(text)
        .replaceAll("")
        .replaceAll("\\n\\s*\\n", "\n")
        .replaceAll("(?m)^( *)(.*) \\{$", "$1$2\n$1{")
        .replace("  ", "\t")
        .replace(" = ", "=");
  }
}
