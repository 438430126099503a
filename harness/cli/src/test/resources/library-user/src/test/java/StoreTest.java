import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.testkit.MiniHBase;
import hbaselabs.testkit.Sandbox;
import java.util.List;
import org.apache.hadoop.hbase.client.Get;
import org.junit.jupiter.api.Test;

@MiniHBase
class StoreTest {
  @Test
  void readsRowFromHFile(Sandbox hbase) throws Exception {
    var users = hbase.table(List.of(put("rk01", "info:name", "Li"))).create();
    hbase.admin().flush(users.name());

    assertThat(users.table().get(new Get(key("rk01"))).value()).isEqualTo(key("Li"));
    assertThat(hbase.cost()).readAtMostRows(1, "Use a Get.").leftNothingOpen();
  }
}
