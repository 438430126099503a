package hbaselabs.worker.allowlist;

import static hbaselabs.worker.allowlist.ClassHierarchy.getName;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.lang.reflect.AccessFlag;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The violations in one attempt, and the classes and tests that depend on each. */
public final class AllowlistReport {
  /** In a lab's {@code src/test}: rules that follow the kit's. */
  private static final String LAB_RULES_FILE = "allowlist.txt";

  private static final Pattern CLASS_IN_DESCRIPTOR = Pattern.compile("L([^;<>()\\[]+)[;<]");
  private static final Set<String> ROOT_PACKAGES =
      Set.of("com", "hbaselabs", "java", "javax", "org");

  private final Map<String, ClassModel> answers;
  private final Map<String, ClassModel> tests;
  private final Map<String, ClassModel> classes = new HashMap<>();
  private final ClassHierarchy hierarchy = new ClassHierarchy(classes);
  private final Map<String, Set<String>> referencesByClass = new HashMap<>();
  private final Map<String, List<Violation>> violationsByClass = new TreeMap<>();
  private final List<Violation> scriptViolations;

  /**
   * Checks the answer's classes, and the scripts in {@code sourceDirectory}.
   *
   * @param answerClasses class files by binary name, as are {@code testClasses}
   */
  public AllowlistReport(
      Map<String, byte[]> answerClasses,
      Map<String, byte[]> testClasses,
      Path sourceDirectory,
      Path testDirectory)
      throws IOException {
    answers = parseClasses(answerClasses);
    tests = parseClasses(testClasses);
    // The test's class replaces the student's, so a reference to that name reaches the test.
    answers.keySet().removeAll(tests.keySet());
    classes.putAll(answers);
    classes.putAll(tests);
    Path labRules = testDirectory.resolve(LAB_RULES_FILE);
    var allowlist = new ApiAllowlist(Files.exists(labRules) ? Files.readString(labRules) : "");
    var checker = new ClassFileChecker(allowlist, hierarchy, answers.keySet());
    answers.forEach((name, type) -> violationsByClass.put(name, checker.check(type)));
    addShadowingViolations();
    scriptViolations = ScriptChecker.checkDirectory(sourceDirectory);
  }

  private static Map<String, ClassModel> parseClasses(Map<String, byte[]> classFiles) {
    Map<String, ClassModel> models = new TreeMap<>();
    classFiles.forEach((name, bytes) -> models.put(name, ClassFile.of().parse(bytes)));
    return models;
  }

  /** In a test's package, a class named {@code Math} changes what the test's source means. */
  private void addShadowingViolations() {
    for (String name : findAnswerClassesUsedByTests()) {
      String simpleName = name.substring(name.lastIndexOf('.') + 1).replaceFirst("\\$.*", "");
      ClassModel type = answers.get(name);
      boolean shadows =
          ROOT_PACKAGES.contains(simpleName)
              || hierarchy
                  .findLibraryClass("java.lang." + simpleName)
                  .filter(library -> library.flags().has(AccessFlag.PUBLIC))
                  .isPresent();
      if (shadows && type != null) {
        String api = "a class that shadows the name " + simpleName;
        violationsByClass.put(
            name, List.of(new Violation(ClassFileChecker.getSourcePath(type), 1, api)));
      }
    }
  }

  private Set<String> findAnswerClassesUsedByTests() {
    return tests.keySet().stream()
        .flatMap(test -> getReferences(test).stream())
        .filter(answers::containsKey)
        .collect(Collectors.toSet());
  }

  public List<Violation> getScriptViolations() {
    return scriptViolations;
  }

  /**
   * Returns the violations in the classes that a class reaches, and in the scripts that they name.
   */
  public List<Violation> findViolations(String className) {
    List<Violation> violations = new ArrayList<>();
    for (String name : findReachableClasses(className)) {
      violations.addAll(violationsByClass.getOrDefault(name, List.of()));
      ClassModel test = tests.get(name);
      if (test != null) {
        scriptViolations.stream()
            .filter(violation -> namesFile(test, violation.file()))
            .forEach(violations::add);
      }
    }
    return violations.stream().distinct().toList();
  }

  private static boolean namesFile(ClassModel type, String path) {
    return streamConstants(type, StringEntry.class)
        .anyMatch(text -> ("/" + path).endsWith("/" + text.stringValue()));
  }

  /** Returns the answer's classes that neither have a violation nor reach one. */
  public Set<String> findRunnableAnswerClasses() {
    return answers.keySet().stream()
        .filter(name -> findViolations(name).isEmpty())
        .collect(Collectors.toSet());
  }

  /** Whether the tests may rely on package access, which does not cross class loaders. */
  public boolean requiresSharedClassLoader() {
    return findAnswerClassesUsedByTests().stream()
            .flatMap(name -> Optional.ofNullable(answers.get(name)).stream())
            .anyMatch(type -> !type.flags().has(AccessFlag.PUBLIC))
        || tests.values().stream()
            .flatMap(test -> test.superclass().stream())
            .anyMatch(superclass -> answers.containsKey(getName(superclass)))
        || tests.values().stream()
            .flatMap(test -> streamConstants(test, MemberRefEntry.class))
            .filter(member -> answers.containsKey(getName(member.owner())))
            .flatMap(member -> hierarchy.findDeclarations(member).stream().limit(1))
            .anyMatch(declaration -> !declaration.flags().has(AccessFlag.PUBLIC));
  }

  private Set<String> findReachableClasses(String className) {
    Set<String> visited = new LinkedHashSet<>();
    Deque<String> pending = new ArrayDeque<>(List.of(className));
    while (!pending.isEmpty()) {
      String name = pending.remove();
      if (visited.add(name)) {
        pending.addAll(getReferences(name));
      }
    }
    return visited;
  }

  private Set<String> getReferences(String className) {
    return referencesByClass.computeIfAbsent(
        className,
        name ->
            Optional.ofNullable(classes.get(name)).stream()
                .flatMap(AllowlistReport::findClassNames)
                .filter(classes::containsKey)
                .collect(Collectors.toCollection(LinkedHashSet::new)));
  }

  private static Stream<String> findClassNames(ClassModel type) {
    return Stream.concat(
        streamConstants(type, ClassEntry.class).map(ClassHierarchy::getName),
        streamConstants(type, Utf8Entry.class)
            .flatMap(text -> CLASS_IN_DESCRIPTOR.matcher(text.stringValue()).results())
            .map(match -> match.group(1).replace('/', '.')));
  }

  private static <T extends PoolEntry> Stream<T> streamConstants(ClassModel type, Class<T> kind) {
    return StreamSupport.stream(type.constantPool().spliterator(), false)
        .filter(kind::isInstance)
        .map(kind::cast);
  }
}
