package hbaselabs.sharedcluster;

import com.google.protobuf.ServiceException;
import java.io.IOException;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.io.TimeRange;
import org.apache.hadoop.hbase.protobuf.ProtobufUtil;
import org.apache.hadoop.hbase.protobuf.generated.ClientProtos.MutationProto.MutationType;
import org.apache.hadoop.hbase.protobuf.generated.MultiRowMutationProtos.MultiRowMutationService;
import org.apache.hadoop.hbase.protobuf.generated.MultiRowMutationProtos.MutateRowsRequest;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * A bank's accounts, in rows keyed {@code customer#account}. The column {@code info:balance} is an
 * 8-byte long, and a missing row has the balance 0. The table has {@code MultiRowMutationEndpoint},
 * and all rows of one customer are in one region. The caller closes the Table.
 */
public final class Accounts {
  public static final byte[] INFO = Bytes.toBytes("info");
  public static final byte[] BALANCE = Bytes.toBytes("balance");

  private final Table table;

  public Accounts(Table table) {
    this.table = table;
  }

  /**
   * Moves a positive {@code amount} between two different accounts of one customer, atomically:
   * both balances change in one step, or neither does. Other clients may change either account at
   * any time, and none of their changes may be lost.
   *
   * @return false, with nothing changed, only if the balance of {@code from} is below {@code
   *     amount}
   */
  public boolean transfer(String customer, String from, String to, long amount) throws IOException {
    // BEGIN 22.9
    byte[] fromKey = Bytes.toBytes(customer + "#" + from);
    byte[] toKey = Bytes.toBytes(customer + "#" + to);
    while (true) {
      byte[] fromValue = readBalance(fromKey);
      if (decodeBalance(fromValue) < amount) {
        return false;
      }
      var request = MutateRowsRequest.newBuilder();
      addChange(request, fromKey, fromValue, -amount);
      addChange(request, toKey, readBalance(toKey), amount);
      if (mutateRows(fromKey, request.build())) {
        return true;
      }
    }
    // END 22.9
  }

  // BEGIN 22.9 helper
  /** Returns an empty array for a missing row. In a condition, that means "has no value". */
  private byte[] readBalance(byte[] key) throws IOException {
    byte[] value = table.get(new Get(key).addColumn(INFO, BALANCE)).getValue(INFO, BALANCE);
    return value == null ? HConstants.EMPTY_BYTE_ARRAY : value;
  }

  private static long decodeBalance(byte[] value) {
    return value.length == 0 ? 0 : Bytes.toLong(value);
  }

  private static void addChange(
      MutateRowsRequest.Builder request, byte[] key, byte[] oldValue, long change)
      throws IOException {
    Put put =
        new Put(key).addColumn(INFO, BALANCE, Bytes.toBytes(decodeBalance(oldValue) + change));
    request.addMutationRequest(ProtobufUtil.toMutation(MutationType.PUT, put));
    request.addCondition(
        ProtobufUtil.toCondition(
            key, INFO, BALANCE, CompareOperator.EQUAL, oldValue, TimeRange.allTime()));
  }

  /** Returns whether the conditions held in the region that has {@code key}. */
  private boolean mutateRows(byte[] key, MutateRowsRequest request) throws IOException {
    var service = MultiRowMutationService.newBlockingStub(table.coprocessorService(key));
    try {
      return service.mutateRows(null, request).getProcessed();
    } catch (ServiceException e) {
      throw new IOException("Could not change the region of " + Bytes.toStringBinary(key), e);
    }
  }
  // END 22.9
}
