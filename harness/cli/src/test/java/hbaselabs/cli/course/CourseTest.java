package hbaselabs.cli.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hbaselabs.cli.config.CliOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CourseTest {
  @TempDir Path root;

  private Course loadCourse(String... labIds) throws IOException {
    for (String id : labIds) {
      Files.createDirectories(root.resolve("labs", id, "src/test"));
    }
    return Course.load(new CliOptions(root, "target", root, Optional.empty()));
  }

  @Test
  void keepsNumberThatAuthorUsedBeforeTheKit() throws IOException {
    Course course =
        loadCourse("20-architecture", "20-my-topic", "21-alpha", "21-storage", "22-shared-cluster");

    assertThat(course.labs())
        .extracting(Lab::id)
        .containsExactly("20-my-topic", "21-alpha", "22-shared-cluster");
  }

  @Test
  void rejectsTwoLabsWithOneNumber() {
    assertThatThrownBy(() -> loadCourse("05-paging", "05-paging-copy"))
        .hasMessageContainingAll("labs/05-paging and labs/05-paging-copy", "same number");
  }
}
