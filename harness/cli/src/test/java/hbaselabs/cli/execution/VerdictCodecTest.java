package hbaselabs.cli.execution;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.io.Json;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import java.util.List;
import org.junit.jupiter.api.Test;

class VerdictCodecTest {
  private static final Failure FAILURE = Failure.of(FailureKind.WRONG_ANSWER, "Expected 3 rows.");

  @Test
  void storesRuleOfEachFailure() {
    Verdict verdict = Verdict.of(2, List.of(FAILURE, FAILURE.withCause("limit", "No limit.")), "");

    assertThat(VerdictCodec.decode(VerdictCodec.encode(verdict), VerdictCodec.VERSION))
        .isEqualTo(verdict);
  }

  @Test
  void readsVerdictThatWasStoredWithoutRules() {
    String json =
        """
        {"status":"failed","testCount":1,"output":"","failures":[{"kind":"wrongAnswer","testName":"",
         "message":"Expected 3 rows.","diagnosis":null,"sourceLocation":null,"seed":null}]}\
        """;

    assertThat(VerdictCodec.decode(Json.MAPPER.readTree(json), 2).failures())
        .containsExactly(FAILURE);
  }
}
