package hbaselabs.cli.cluster;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.JavaParser;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.testkit.internal.process.PortablePaths;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles a program, with the lab's classes that it uses, into a jar. */
public final class ProgramCompiler {
  private static final List<String> OPTIONS =
      List.of("-g", "-proc:none", "-Xprefer:source", "-Xlint:deprecation,removal");
  private static final int MAX_DIAGNOSTICS = 10;

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final List<Path> libraries;
  private final Path labSourceDirectory;
  private final Path examplesDirectory;

  /**
   * A compiled program.
   *
   * @param deprecationWarnings each with its file, line and source text
   */
  public record Program(Path jar, String mainClass, List<String> deprecationWarnings) {}

  /** A source file or class that cannot be compiled. The message has javac's errors. */
  public static final class CompilationException extends Exception {
    private static final long serialVersionUID = 1;

    CompilationException(String message) {
      super(message);
    }
  }

  /** {@code labSourceDirectory} is the lab's {@code src/main}, or a copy of it. */
  public ProgramCompiler(CliOptions options, Lab lab, Path labSourceDirectory) throws IOException {
    libraries = new HarnessBuild(options).readProgramClassPath(/* includeHarness= */ false);
    this.labSourceDirectory = labSourceDirectory;
    examplesDirectory = lab.getExamplesDirectory();
  }

  /**
   * Returns the source file of {@code target}, or empty if it must be a library's class.
   *
   * @param target a path that ends in {@code .java}, or a class's simple or qualified name
   * @throws CommandException if there is no such file, or {@code target} is neither
   */
  public Optional<Path> findSourceFile(String target, Path workingDirectory) {
    if (target.endsWith(".java")) {
      Path file = workingDirectory.resolve(target).toAbsolutePath().normalize();
      if (!Files.isRegularFile(file)) {
        throw new CommandException("There is no file " + target + ".");
      }
      return Optional.of(file);
    }
    if (!SourceVersion.isName(target)) {
      throw new CommandException(
          "'%s' is neither a .java file nor the name of a class.".formatted(target));
    }
    return Stream.concat(listJavaFiles(labSourceDirectory), listJavaFiles(examplesDirectory))
        .filter(file -> file.endsWith(target.replace('.', '/') + ".java"))
        .findFirst();
  }

  /**
   * Compiles {@code target}, as {@link #findSourceFile} accepts it, into a new directory in {@code
   * tempDirectory}. The lab's other files are left out, so their errors do not matter.
   */
  public Program compileProgram(String target, Path workingDirectory, Path tempDirectory)
      throws IOException, CompilationException {
    Path outputDirectory = Files.createTempDirectory(tempDirectory, "program");
    Path classDirectory = Files.createDirectory(outputDirectory.resolve("classes"));
    String mainClass = target;
    List<String> warnings = List.of();
    Optional<Path> sourceFile = findSourceFile(target, workingDirectory);
    if (sourceFile.isPresent()) {
      try (var files = javac.getStandardFileManager(_ -> {}, Locale.ROOT, StandardCharsets.UTF_8)) {
        mainClass = readMainClassName(files, sourceFile.get());
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, libraries);
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classDirectory));
        files.setLocationFromPaths(
            StandardLocation.SOURCE_PATH,
            List.of(
                labSourceDirectory.resolve("java"), findSourceRoot(sourceFile.get(), mainClass)));
        warnings = compileFile(files, sourceFile.get());
        compileClassesNamedInStrings(files, sourceFile.get());
      }
    }
    // A region server caches a jar by its name, so each run's jar has a new one.
    Path jar = outputDirectory.resolve("program-" + UUID.randomUUID() + ".jar");
    writeJar(jar, classDirectory);
    return new Program(jar, mainClass, warnings);
  }

  /** Returns the class that has the file's name, or else the file's first class. */
  private String readMainClassName(StandardJavaFileManager files, Path file) throws IOException {
    var task =
        (JavacTask)
            javac.getTask(
                Writer.nullWriter(), files, _ -> {}, OPTIONS, null, files.getJavaFileObjects(file));
    CompilationUnitTree unit = task.parse().iterator().next();
    List<String> names =
        JavaParser.listTopLevelTypes(unit).stream()
            .map(type -> type.getSimpleName().toString())
            .toList();
    String baseName = getBaseName(file);
    String name = names.isEmpty() || names.contains(baseName) ? baseName : names.getFirst();
    return unit.getPackageName() == null ? name : unit.getPackageName() + "." + name;
  }

  /** Returns the directory in which the file's siblings are found, as the java launcher does. */
  private static Path findSourceRoot(Path file, String className) {
    Path directory = Objects.requireNonNull(file.getParent());
    Path packagePath = Path.of(className.replace('.', '/')).getParent();
    if (packagePath == null || !directory.endsWith(packagePath)) {
      return directory;
    }
    return directory.resolve("../".repeat(packagePath.getNameCount())).normalize();
  }

  /** Returns the deprecation warnings. */
  private List<String> compileFile(StandardJavaFileManager files, Path file)
      throws CompilationException {
    var collector = new DiagnosticCollector<JavaFileObject>();
    boolean succeeded =
        javac
            .getTask(
                Writer.nullWriter(),
                files,
                collector,
                OPTIONS,
                null,
                files.getJavaFileObjects(file))
            .call();
    List<String> messages =
        collector.getDiagnostics().stream()
            .filter(diagnostic ->
                succeeded
                    ? diagnostic.getCode().contains("has.been.deprecated")
                    : diagnostic.getKind() == Diagnostic.Kind.ERROR)
            .limit(MAX_DIAGNOSTICS)
            .map(diagnostic -> formatDiagnostic(files, diagnostic))
            .toList();
    if (!succeeded) {
      throw new CompilationException(String.join("\n", messages));
    }
    return messages;
  }

  /** A coprocessor's descriptor has only the name of its class, which javac does not follow. */
  private void compileClassesNamedInStrings(StandardJavaFileManager files, Path programFile) {
    String text = SourceTree.readText(programFile);
    for (Path file : listJavaFiles(labSourceDirectory).toList()) {
      if (text.contains("." + getBaseName(file) + "\"")) {
        try {
          var _ = compileFile(files, file);
        } catch (CompilationException _) {
          // The string may mean something else. If not, the program fails to load the class.
        }
      }
    }
  }

  /** javac's own format, which has the source line and a caret, with a shorter path. */
  private static String formatDiagnostic(
      StandardJavaFileManager files, Diagnostic<? extends JavaFileObject> diagnostic) {
    if (diagnostic.getSource() == null) {
      return diagnostic.toString();
    }
    Path file = files.asPath(diagnostic.getSource());
    return diagnostic.toString().replace(file.toString(), DisplayText.formatPath(file));
  }

  private void writeJar(Path jar, Path classDirectory) throws IOException {
    Map<String, File> entries =
        new TreeMap<>(SourceTree.listFiles(labSourceDirectory.resolve("resources")));
    try (Stream<Path> files = Files.walk(classDirectory)) {
      files
          .filter(Files::isRegularFile)
          .forEach(
              file -> entries.put(PortablePaths.relativize(classDirectory, file), file.toFile()));
    }
    try (var out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (var entry : entries.entrySet()) {
        out.putNextEntry(new JarEntry(entry.getKey()));
        Files.copy(entry.getValue().toPath(), out);
      }
    }
  }

  /** Returns the {@code .java} files below {@code directory}, which need not exist. */
  public static Stream<Path> listJavaFiles(Path directory) {
    return SourceTree.listFiles(directory).values().stream()
        .filter(file -> file.getName().endsWith(".java"))
        .map(File::toPath);
  }

  private static String getBaseName(Path file) {
    return file.toFile().getName().replaceFirst("\\.java$", "");
  }
}
