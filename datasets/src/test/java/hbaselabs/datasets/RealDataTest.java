package hbaselabs.datasets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class RealDataTest {
  @Test
  @DisplayName("Every record of every file is read")
  void readsEveryRecord() {
    assertThat(Weather.all()).hasSize(2_922);
    assertThat(Airport.all()).hasSize(3_376);
    assertThat(Route.all()).hasSize(5_366);
    assertThat(BirdStrike.all()).hasSize(10_000);
  }

  @Test
  @DisplayName("No row overwrites another")
  void rowKeysAreDistinct() {
    for (var puts : List.of(Weather.puts(), Airport.puts(), Route.puts())) {
      assertThat(puts).extracting(put -> Bytes.toString(put.getRow())).doesNotHaveDuplicates();
    }
  }

  @Test
  @DisplayName("A quoted comma or quote stays inside its field")
  void parsesQuotedFields() {
    assertThat(Airport.all())
        .extracting(Airport::name)
        .contains("Union County, Troy Shelton", "W. H. \"Bud\" Barron");
  }

  @Test
  @DisplayName("A negative temperature is stored as a 4-byte int in tenths")
  void storesNegativeTemperatureAsInt() {
    var coldest =
        Weather.all().stream().min(Comparator.comparingInt(Weather::tempMin)).orElseThrow();
    var cell = coldest.toPut().get(Weather.W, Weather.TEMP_MIN).getFirst();

    assertThat(CellUtil.cloneValue(cell)).isEqualTo(Bytes.toBytes(-160));
  }

  @Test
  @DisplayName("Both ends of every route are known airports")
  void routesReferenceKnownAirports() {
    var endpoints =
        Route.all().stream()
            .flatMap(route -> Stream.of(route.origin(), route.destination()))
            .distinct();

    assertThat(endpoints).isSubsetOf(Airport.all().stream().map(Airport::iata).toList());
  }

  @Test
  @DisplayName("A missing speed is null, not zero")
  void parsesMissingSpeedAsNull() {
    assertThat(BirdStrike.all()).filteredOn(strike -> strike.speedKnots() == null).hasSize(2_836);
  }
}
