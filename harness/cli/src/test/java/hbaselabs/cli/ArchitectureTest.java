package hbaselabs.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.terminal.StandardStreams;
import hbaselabs.testkit.internal.config.LabProperty;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.StringEntry;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The package rules of the CLI and the worker. */
class ArchitectureTest {
  private static final ImportOption EXCLUDE_TESTS =
      location -> !location.contains("/test-classes/");
  private static final JavaClasses HARNESS =
      new ClassFileImporter().withImportOption(EXCLUDE_TESTS).importPackages("hbaselabs");
  private static final JavaClasses CLI = HARNESS.that(resideInAnyPackage("hbaselabs.cli.."));

  @ParameterizedTest
  @ValueSource(strings = {"cli", "worker"})
  void packagesHaveNoCycles(String module) {
    slices()
        .matching("hbaselabs.(**)")
        .should()
        .beFreeOfCycles()
        .check(HARNESS.that(resideInAnyPackage("hbaselabs." + module + "..")));
  }

  @Test
  void cliNeedsNoHadoopClassEvenTransitively() {
    Set<JavaClass> reachable = new HashSet<>();
    Deque<JavaClass> pending = new ArrayDeque<>(CLI);
    while (!pending.isEmpty()) {
      JavaClass javaClass = pending.pop().getBaseComponentType();
      if (reachable.add(javaClass) && javaClass.getPackageName().startsWith("hbaselabs")) {
        javaClass.getDirectDependenciesFromSelf().stream()
            .map(Dependency::getTargetClass)
            .forEach(pending::add);
      }
    }

    assertThat(reachable)
        .extracting(JavaClass::getName)
        // The CLI reaches this class only through the testkit's.
        .contains(Serializable.class.getName())
        .filteredOn(name -> name.matches("org\\.apache\\.(hadoop|hbase|zookeeper)\\..*"))
        .isEmpty();
  }

  @Test
  void cliAndWorkerNameNoLabProperty() throws IOException {
    String keys =
        Stream.of(LabProperty.values())
            .map(property -> Pattern.quote(property.toFlag("").replaceAll("^-D|=$", "")))
            .collect(Collectors.joining("|"));
    Pattern propertyKey = Pattern.compile("(-D|(?<![\\w./]))(" + keys + ")\\b");

    for (JavaClass javaClass :
        HARNESS.that(resideInAnyPackage("hbaselabs.cli..", "hbaselabs.worker.."))) {
      assertThat(readStringConstants(javaClass))
          .as(javaClass.getName())
          .noneMatch(propertyKey.asPredicate());
    }
  }

  @Test
  void onlyCliOptionsReadsLabProperties() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(CliOptions.class)
        .should()
        .callMethod(LabProperty.class, "read")
        .check(CLI);
  }

  @Test
  void onlyCommandTerminalAndWatchPrint() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..cli.command", "..cli.terminal", "..cli.watch", "..cli.launcher")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .callMethod(System.class, "console")
        .orShould()
        .callMethod(Throwable.class, "printStackTrace")
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(IO.class, StandardStreams.class)
        .check(CLI);
  }

  @Test
  void launcherNeedsOnlyTheJdk() {
    noClasses()
        .that()
        .resideInAPackage("..cli.launcher")
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages("java..", "..cli.launcher")
        .check(CLI);
  }

  @Test
  void onlyCommandsUsePicocli() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..cli.command")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("picocli..")
        .check(CLI);
  }

  /** ArchUnit does not model string constants. */
  private static List<String> readStringConstants(JavaClass javaClass) throws IOException {
    try (InputStream in = javaClass.getSource().orElseThrow().getUri().toURL().openStream()) {
      return StreamSupport.stream(
              ClassFile.of().parse(in.readAllBytes()).constantPool().spliterator(), false)
          .filter(StringEntry.class::isInstance)
          .map(entry -> ((StringEntry) entry).stringValue())
          .toList();
    }
  }
}
