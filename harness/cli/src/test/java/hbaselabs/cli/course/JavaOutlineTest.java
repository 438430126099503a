package hbaselabs.cli.course;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavaOutlineTest {
  @Test
  void findsOnlyTopLevelTypes() {
    String source =
        """
        /*/ class InComment { */ package a. /* b */ c;
        @Uses(Other.class) public class First { char brace = '}'; String text = "\\"}"; record Nested() {} } // class No
          @Deprecated enum
          Second { A; String block = \"""
            " } class InText \\\""" \"""; }
        @interface Third {} record 第四<T>(int half) { int get() { return half / 2; } }
        """;

    assertThat(JavaOutline.parse(source).listQualifiedTypeNames())
        .containsExactly("a.c.First", "a.c.Second", "a.c.Third", "a.c.第四");
  }

  @ParameterizedTest
  @ValueSource(strings = {"class", "/* class A", "\"\\", "package a", "}}} class A {"})
  void toleratesIncompleteCode(String source) {
    assertThat(JavaOutline.parse(source).listQualifiedTypeNames()).isEmpty();
  }
}
