package hbaselabs.worker;

import hbaselabs.testkit.internal.config.GradingMode;
import hbaselabs.worker.protocol.CompileError;
import hbaselabs.worker.protocol.Request;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodTransform;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Compiles an attempt's public tests. It reuses the classes of earlier attempts while the tests and
 * the answer's declarations are unchanged, as they are after most saves.
 */
final class TestCompiler {
  private static final ClassFile CLASS_FILE =
      ClassFile.of(ClassFile.ConstantPoolSharingOption.NEW_POOL);
  private static final ClassTransform DROP_METHOD_BODIES =
      ClassTransform.transformingMethods(MethodTransform.dropping(CodeModel.class::isInstance));

  private final SourceCompiler compiler;
  private final Set<String> cachedTestClasses = new HashSet<>();
  private final Map<String, byte[]> cachedClassFiles = new HashMap<>();
  private Map<String, ByteBuffer> cachedInputs = Map.of();

  TestCompiler(SourceCompiler compiler) {
    this.compiler = compiler;
  }

  /** Returns the test classes that compile against the answer's classes in {@code directory}. */
  List<String> compileTests(
      Request.RunAttempt attempt, AttemptDirectory directory, List<CompileError> errors)
      throws IOException {
    // A grading worker compiles each lab once.
    if (GradingMode.isEnabled()) {
      return runCompiler(attempt.testClasses(), directory, errors);
    }
    Map<String, ByteBuffer> inputs = readInputs(attempt, directory);
    if (!inputs.equals(cachedInputs)) {
      cachedInputs = inputs;
      cachedTestClasses.clear();
      cachedClassFiles.clear();
    }
    if (cachedTestClasses.containsAll(attempt.testClasses())) {
      ClassFiles.writeAll(directory.getTestOutput(), cachedClassFiles);
      return attempt.testClasses();
    }
    List<String> runnableClasses = runCompiler(attempt.testClasses(), directory, errors);
    cachedTestClasses.addAll(runnableClasses);
    cachedClassFiles.putAll(ClassFiles.readAll(directory.getTestOutput()));
    return runnableClasses;
  }

  /** Returns everything that javac reads, apart from the libraries. Constants keep their values. */
  private static Map<String, ByteBuffer> readInputs(
      Request.RunAttempt attempt, AttemptDirectory directory) throws IOException {
    Map<String, ByteBuffer> inputs = new HashMap<>();
    attempt
        .files()
        .forEach((name, contents) -> {
          if (!name.startsWith("main/")) {
            inputs.put(name, ByteBuffer.wrap(contents));
          }
        });
    ClassFiles.readAll(directory.getAnswerOutput())
        .forEach((name, contents) ->
            inputs.put(
                name,
                ByteBuffer.wrap(
                    CLASS_FILE.transformClass(CLASS_FILE.parse(contents), DROP_METHOD_BODIES))));
    return inputs;
  }

  private List<String> runCompiler(
      List<String> testClasses, AttemptDirectory directory, List<CompileError> errors)
      throws IOException {
    Path testSources = directory.getTestDirectory().resolve("java");
    Map<Path, String> classNamesByFile = new LinkedHashMap<>();
    for (String testClass : testClasses) {
      classNamesByFile.put(testSources.resolve(testClass.replace('.', '/') + ".java"), testClass);
    }
    return compiler
        .withDependencies(directory.getAnswerOutput(), List.of(testSources))
        .compileExcludingErrors(
            List.copyOf(classNamesByFile.keySet()), directory.getTestOutput(), errors)
        .stream()
        .flatMap(file -> Stream.ofNullable(classNamesByFile.get(file)))
        .toList();
  }
}
