package hbaselabs.cli.skeleton;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hbaselabs.cli.io.SourceTree;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class SolutionTest {
  private static String deriveFile(String file, String source, String... solved) {
    var tree = new SourceTree(new TreeMap<>(Map.of(file, source)));
    return new Solution(tree).deriveSources(Set.of(solved)).files().get(file);
  }

  private static final String SOLUTION_SOURCE =
      """
      package a;

      import java.util.List;
      import java.util.Map;
      import java.util.Set;

      /** Gives a {@link Set}, and no Map. */
      class A {
        List<?> answer() {
          // BEGIN 01.1
          return List.of(secret());
          // END 01.1
        }

        // BEGIN 01.1 01.2 helper
        private Map<?, ?> secret() {
          return Map.of();
        }
        // END 01.1 01.2
      }
      """;

  @Test
  void skeletonOmitsHelpersAndTheirImports() {
    assertThat(deriveFile("A.java", SOLUTION_SOURCE))
        .isEqualTo(
            """
            package a;

            import hbaselabs.NotDoneYet;
            import java.util.List;
            import java.util.Set;

            /** Gives a {@link Set}, and no Map. */
            class A {
              List<?> answer() {
                throw new NotDoneYet("01.1");
              }
            }
            """);
  }

  @Test
  void keepsHelperForAnyOfItsTasks() {
    assertThat(deriveFile("A.java", SOLUTION_SOURCE, "01.2"))
        .contains("Map.of()", "NotDoneYet")
        .doesNotContain("BEGIN");
  }

  @Test
  void scriptStubUsesScriptCommentSyntax() {
    assertThat(deriveFile("a.hql", "-- BEGIN 18.1\nSELECT 1;\n-- END 18.1\n"))
        .startsWith("-- 18.1 is not done yet");
  }

  @Test
  void rejectsMalformedMarkers() {
    assertThatThrownBy(() -> deriveFile("A.java", SOLUTION_SOURCE.replace("    // END 01.1\n", "")))
        .hasMessageContaining("A.java:10");
    assertThatThrownBy(() -> deriveFile("A.java", "  //BEGIN 1.1\nsecret\n  //END 1.1\n"))
        .hasMessageContaining("A.java:1");
  }
}
