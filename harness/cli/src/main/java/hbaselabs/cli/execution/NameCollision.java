package hbaselabs.cli.execution;

import hbaselabs.cli.course.LabSnapshot;
import hbaselabs.worker.protocol.CompileError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A class that both the answer and the tests declare. The tests' class would replace the answer's
 * at run time, so the answer's file counts as one that does not compile.
 */
record NameCollision(String typeName, String answerFile, String testFile) {
  static List<NameCollision> findAll(LabSnapshot snapshot) {
    Map<String, String> testFilesByType = new HashMap<>();
    snapshot
        .getDeclaredTypes()
        .forEach((file, types) -> {
          if (!LabSnapshot.isAnswer(file)) {
            types.forEach(type -> testFilesByType.put(type, file));
          }
        });
    List<NameCollision> collisions = new ArrayList<>();
    snapshot
        .getDeclaredTypes()
        .forEach((file, types) -> {
          for (String type : types) {
            String testFile = testFilesByType.get(type);
            if (testFile != null && LabSnapshot.isAnswer(file)) {
              collisions.add(new NameCollision(type, file, testFile));
            }
          }
        });
    return collisions;
  }

  /** The error precedes the compiler's first round, whose errors are its consequences. */
  CompileError toCompileError(LabSnapshot snapshot) {
    String simpleName = typeName.substring(typeName.lastIndexOf('.') + 1);
    Pattern declaration =
        Pattern.compile("(class|interface|record|enum)\\s+" + Pattern.quote(simpleName) + "\\b");
    List<String> lines = snapshot.getText(answerFile).lines().toList();
    int lineIndex =
        IntStream.range(0, lines.size())
            .filter(index -> declaration.matcher(lines.get(index)).find())
            .findFirst()
            .orElse(0);
    return new CompileError(
        answerFile,
        lineIndex + 1L,
        "the lab's tests already have a class named %s, in src/%s. Rename your class."
            .formatted(typeName, testFile),
        -1);
  }
}
