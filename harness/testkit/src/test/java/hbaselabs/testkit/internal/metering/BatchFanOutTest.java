package hbaselabs.testkit.internal.metering;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.GetRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.MultiRequest;
import org.apache.hbase.thirdparty.com.google.protobuf.Message;
import org.junit.jupiter.api.Test;

class BatchFanOutTest {
  private static final Message BATCH = MultiRequest.getDefaultInstance();

  private final BatchFanOut fanOut = new BatchFanOut();

  @Test
  void countsNothingForOneServer() {
    sendRequests(BATCH, 1, 1, 1);

    assertThat(fanOut.countExtraRpcs()).isZero();
  }

  @Test
  void countsBatchesToAllButTheBusiestServer() {
    sendRequests(BATCH, 1, 2, 3, 1, 2, 2);
    assertThat(fanOut.countExtraRpcs()).isEqualTo(3);

    fanOut.reset();
    assertThat(fanOut.countExtraRpcs()).isZero();
  }

  @Test
  void countsNoSingleRowRequest() {
    sendRequests(GetRequest.getDefaultInstance(), 1, 2, 3);

    assertThat(fanOut.countExtraRpcs()).isZero();
  }

  private void sendRequests(Message request, int... serverPorts) {
    IntStream.of(serverPorts)
        .forEach(port -> fanOut.recordRequest(ServerName.valueOf("localhost", port, 0), request));
  }
}
