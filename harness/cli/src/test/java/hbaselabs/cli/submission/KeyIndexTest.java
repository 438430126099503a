package hbaselabs.cli.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class KeyIndexTest {
  @Test
  void findsEachItemOnceInItsOriginalOrder() {
    var index =
        new KeyIndex<>(List.of("c a", "d", "a b", "b", "a b"), item -> List.of(item.split(" ")));

    assertThat(index.findItems(List.of("b", "missing", "a")))
        .containsExactly("c a", "a b", "b", "a b");
  }

  @Test
  void relatesIdentitiesByRowNameIdOrNameWithoutId() {
    var sameRowName = new Identity("ann", "7", "");
    var sameId = new Identity("ann_late", "0042", "A. Lee");
    var sameName = new Identity("lee", "", "Ann Lee");
    var index = new KeyIndex<>(List.of(sameRowName, sameId, sameName), Identity::listKeys);

    assertThat(index.findItems(new Identity("ann", "42", "Ann Lee").listKeys()))
        .containsExactly(sameRowName, sameId);
    assertThat(index.findItems(new Identity("work", "", "Ann Lee").listKeys()))
        .containsExactly(sameName);
  }
}
