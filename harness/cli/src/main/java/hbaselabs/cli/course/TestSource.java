package hbaselabs.cli.course;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.SourceTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** The syntax tree of one test source file, and the names that occur in its code. */
final class TestSource {
  private static final String DATASETS_PACKAGE = "hbaselabs.datasets";

  private final Path testDirectory;
  private final String relativePath;
  private final String text;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final Optional<Diagnostic<? extends JavaFileObject>> syntaxError;
  private final List<AnnotationTree> annotations = new ArrayList<>();
  private final Set<String> datasets = new TreeSet<>();
  private boolean usesSandbox;

  private TestSource(Path testDirectory, String relativePath, String text) {
    this.testDirectory = testDirectory;
    this.relativePath = relativePath;
    this.text = text;
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    var source = SimpleJavaFileObject.forSource(testDirectory.resolve(relativePath).toUri(), text);
    JavacTask task = JavaParser.createTask(List.of(source), diagnostics);
    try {
      unit = task.parse().iterator().next();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    positions = Trees.instance(task).getSourcePositions();
    syntaxError =
        diagnostics.getDiagnostics().stream()
            .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
            .findFirst();
    new NameCollector().scan(unit, null);
  }

  /** Parses the Java files under {@code java/} in {@code tests}. */
  static List<TestSource> parseAll(Path testDirectory, SourceTree tests) {
    return tests.files().entrySet().stream()
        .filter(file -> file.getKey().startsWith("java/") && file.getKey().endsWith(".java"))
        .map(file -> new TestSource(testDirectory, file.getKey(), file.getValue()))
        .toList();
  }

  String relativePath() {
    return relativePath;
  }

  String text() {
    return text;
  }

  CompilationUnitTree unit() {
    return unit;
  }

  /** The first syntax error. The tree may lack anything that follows it. */
  Optional<Diagnostic<? extends JavaFileObject>> syntaxError() {
    return syntaxError;
  }

  /** Every annotation in the file, at any depth. */
  List<AnnotationTree> annotations() {
    return annotations;
  }

  Set<String> datasets() {
    return datasets;
  }

  boolean usesSandbox() {
    return usesSandbox;
  }

  long getLine(Tree tree) {
    return unit.getLineMap().getLineNumber(positions.getStartPosition(unit, tree));
  }

  long getEndOffset(Tree tree) {
    return positions.getEndPosition(unit, tree);
  }

  /** Returns the tree's source text as written. */
  String getText(Tree tree) {
    return text.substring((int) positions.getStartPosition(unit, tree), (int) getEndOffset(tree));
  }

  CommandException createError(long line, String message) {
    return CommandException.forLine(testDirectory.resolve(relativePath), line, message);
  }

  private final class NameCollector extends TreeScanner<@Nullable Void, @Nullable Void> {
    @Override
    public @Nullable Void visitAnnotation(AnnotationTree annotation, @Nullable Void unused) {
      annotations.add(annotation);
      return super.visitAnnotation(annotation, null);
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree identifier, @Nullable Void unused) {
      usesSandbox |= identifier.getName().contentEquals("Sandbox");
      return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree select, @Nullable Void unused) {
      usesSandbox |= select.getIdentifier().contentEquals("Sandbox");
      if (select.getExpression() instanceof MemberSelectTree qualifier
          && qualifier.toString().equals(DATASETS_PACKAGE)) {
        datasets.add(select.getIdentifier().toString());
      }
      return super.visitMemberSelect(select, null);
    }
  }
}
