import com.google.protobuf.ServiceException;
import java.io.IOException;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.coprocessor.MultiRowMutationEndpoint;
import org.apache.hadoop.hbase.io.TimeRange;
import org.apache.hadoop.hbase.protobuf.ProtobufUtil;
import org.apache.hadoop.hbase.protobuf.generated.ClientProtos.MutationProto.MutationType;
import org.apache.hadoop.hbase.protobuf.generated.MultiRowMutationProtos.MultiRowMutationService;
import org.apache.hadoop.hbase.protobuf.generated.MultiRowMutationProtos.MutateRowsRequest;
import org.apache.hadoop.hbase.util.Bytes;

/** Books two seats, each in a row of its own, or neither of them. */
class SeatPair {
  static final TableName SEATS = TableName.valueOf("seats");
  static final byte[] INFO = Bytes.toBytes("info");
  static final byte[] OWNER = Bytes.toBytes("owner");
  static final byte[] NO_VALUE = HConstants.EMPTY_BYTE_ARRAY;

  void main() throws IOException, ServiceException {
    try (Connection connection = ConnectionFactory.createConnection();
        Admin admin = connection.getAdmin();
        Table table = connection.getTable(SEATS)) {
      admin.createTable(
          TableDescriptorBuilder.newBuilder(SEATS)
              .setColumnFamily(ColumnFamilyDescriptorBuilder.of(INFO))
              .setCoprocessor(MultiRowMutationEndpoint.class.getName())
              .build());
      IO.println("1A and 1B: " + bookSeats(table, "ana", "1A", "1B"));
      IO.println("1C and 1B: " + bookSeats(table, "bo", "1C", "1B"));
      IO.println("1C is taken: " + table.exists(new Get(Bytes.toBytes("1C"))));
    }
  }

  boolean bookSeats(Table table, String owner, String... seats)
      throws IOException, ServiceException {
    MutateRowsRequest.Builder request = MutateRowsRequest.newBuilder();
    for (String seat : seats) {
      byte[] key = Bytes.toBytes(seat);
      Put put = new Put(key).addColumn(INFO, OWNER, Bytes.toBytes(owner));
      request.addMutationRequest(ProtobufUtil.toMutation(MutationType.PUT, put));
      request.addCondition(
          ProtobufUtil.toCondition(
              key, INFO, OWNER, CompareOperator.EQUAL, NO_VALUE, TimeRange.allTime()));
    }
    var channel = table.coprocessorService(Bytes.toBytes(seats[0]));
    var service = MultiRowMutationService.newBlockingStub(channel);
    return service.mutateRows(null, request.build()).getProcessed();
  }
}
