package hbaselabs.cli.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hbaselabs.cli.CourseFixture;
import hbaselabs.cli.io.AtomicFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgressFileTest {
  @TempDir Path root;
  private final List<String> notices = new ArrayList<>();

  private ProgressFile writeProgressFile(String json) throws IOException {
    AtomicFiles.writeString(root.resolve(".lab/progress.json"), json);
    return new ProgressFile(new CourseFixture(root).getOptions(), notices::add);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "null",
        "{}",
        "{\"version\":2,\"results\":null,\"hintsSeen\":{}}",
        "{\"version\":2,\"results\":{\"01.1\":null},\"hintsSeen\":{}}",
        "{\"version\":1,\"results\":{\"01.1\":{\"verdict\":null,\"fingerprint\":\"\",\"time\":1}},\"hintsSeen\":{}}"
      })
  void renamesCorruptFile(String json) throws IOException {
    assertThat(writeProgressFile(json).read().results()).isEmpty();
    assertThat(notices).singleElement().asString().contains("progress-damaged-");
  }

  @Test
  void readsVersionTwoResultWithoutDependencies() throws IOException {
    String json =
        """
        {"version":2,"hintsSeen":{},"results":{"01.1":{"fingerprint":"0","time":1,
         "verdict":{"status":"passed","testCount":1,"failures":[],"output":""}}}}
        """;

    assertThat(writeProgressFile(json).read().results()).containsOnlyKeys("01.1");
  }

  @Test
  void rejectsNewerFormatAndKeepsFile() throws IOException {
    ProgressFile file = writeProgressFile("{\"version\":3}");

    assertThatThrownBy(file::read).hasMessageContaining("newer version");
    assertThat(root.resolve(".lab/progress.json")).exists();
  }
}
