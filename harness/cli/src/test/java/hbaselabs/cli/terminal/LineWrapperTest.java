package hbaselabs.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LineWrapperTest {
  @Test
  void countsChineseCharacterAsTwoColumns() {
    assertThat(LineWrapper.wrapLines("李明 王芳 赵磊", 9)).isEqualTo("李明 王芳\n赵磊");
  }

  @Test
  void countsEscapeSequenceAsNoColumn() {
    String text = "\033[1mone\033[0m two";

    assertThat(LineWrapper.wrapLines(text, 7)).isEqualTo(text);
  }
}
