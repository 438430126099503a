package hbaselabs.testkit.internal.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.lang.classfile.ClassFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HadoopPatcherTest {
  /** As if a new version of Hadoop had changed a parameter. */
  public static final class OutdatedReplacements {
    private OutdatedReplacements() {}

    public static int getLinkCount(String fileName) {
      return 1;
    }
  }

  @Test
  void patchesThisVersionOfHadoop() throws Exception {
    for (HadoopPatcher.Patch patch : HadoopPatcher.PATCHES) {
      assertThat(ClassFile.of().verify(HadoopPatcher.transformClass(patch)))
          .as(patch.className())
          .isEmpty();
    }
  }

  @Test
  void namesTheMethodThatHadoopLacks() {
    var patch = new HadoopPatcher.Patch("fs.HardLink", "Seekable", OutdatedReplacements.class);

    assertThatThrownBy(() -> HadoopPatcher.transformClass(patch))
        .isInstanceOf(NoSuchMethodException.class)
        .hasMessage("getLinkCount(Ljava/lang/String;)I");
  }

  @Test
  void readsBlockFromOffsetAfterItsRenaming(@TempDir Path directory) throws Exception {
    Path file = Files.write(directory.resolve("block"), new byte[] {0, 1, 2, 3, 4});

    try (FileInputStream input = RenamableFileInputStream.open(file.toFile(), 1)) {
      Files.move(file, directory.resolve("finalized"));

      assertThat(input.read()).isEqualTo(1);
      assertThat(input.skip(1)).isOne();
      assertThat(input.getChannel().position()).isEqualTo(3);
      byte[] rest = new byte[2];
      assertThat(input.read(rest)).isEqualTo(2);
      assertThat(rest).containsExactly(3, 4);
    }
    assertThatThrownBy(() -> RenamableFileInputStream.open(file.toFile(), 0))
        .isInstanceOf(FileNotFoundException.class);
  }
}
