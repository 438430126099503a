package hbaselabs.testkit;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.Extension;

class ArchitectureTest {
  private static final Path REPOSITORY = Path.of("../..");
  private static final JavaClasses TESTKIT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("test-classes"))
          .importPackages("hbaselabs.testkit");

  @Test
  void hasNoPackageCycle() {
    slices().matching("hbaselabs.(**)").should().beFreeOfCycles().check(TESTKIT);
  }

  @Test
  void keepsHadoopOutOfConfigAndProcess() {
    noClasses()
        .that()
        .resideInAnyPackage("..internal.config", "..internal.process")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.hadoop..", "org.apache.hbase..")
        .check(TESTKIT);
  }

  @Test
  void keepsJunitExtensionsOutOfTheApi() {
    classes()
        .that()
        .resideInAPackage("hbaselabs.testkit")
        .and()
        .areAssignableTo(Extension.class)
        .should()
        .bePackagePrivate()
        .check(TESTKIT);
  }

  @Test
  void namesLabPropertiesOnlyInConfig() throws IOException {
    assertThat(findSourcesMatching("harness/testkit/src/main", "\"lab\\.\\w"))
        .containsExactly("LabProperty.java");
  }

  /** The labs are separate modules that depend on this one, so their sources are searched. */
  @Test
  void keepsInternalPackagesOutOfLabs() throws IOException {
    assertThat(findSourcesMatching("labs", "hbaselabs\\.testkit\\.Sandbox")).isNotEmpty();
    assertThat(findSourcesMatching("labs", "hbaselabs\\.testkit\\.internal")).isEmpty();
  }

  private static List<String> findSourcesMatching(String directory, String regex)
      throws IOException {
    List<String> fileNames = new ArrayList<>();
    for (File file :
        FileUtils.listFiles(REPOSITORY.resolve(directory).toFile(), new String[] {"java"}, true)) {
      if (Pattern.compile(regex).matcher(FileUtils.readFileToString(file, UTF_8)).find()) {
        fileNames.add(file.getName());
      }
    }
    return fileNames;
  }
}
