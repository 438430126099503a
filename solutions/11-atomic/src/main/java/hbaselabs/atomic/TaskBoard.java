package hbaselabs.atomic;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.RowMutations;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Boards of tickets. A board is a row, each of its lists ({@code todo}, {@code doing}, {@code
 * done}) is a family, and a ticket is a column whose value is a note. The families keep several
 * versions.
 */
public final class TaskBoard {
  private final Table table;

  public TaskBoard(Table table) {
    this.table = table;
  }

  /**
   * Moves a ticket to a list, with a new note, in one step: no reader finds it in both lists or in
   * neither. If {@code to} is {@code from}, only the note changes.
   *
   * @param from the list that holds the ticket
   * @throws IOException if HBase refuses the move, as when there is no such list; nothing changes
   */
  public void move(String board, String ticket, String from, String to, String note)
      throws IOException {
    // BEGIN 11.4
    byte[] key = Bytes.toBytes(board);
    byte[] qualifier = Bytes.toBytes(ticket);
    List<Mutation> mutations = new ArrayList<>();
    // All mutations get one timestamp, at which a tombstone would hide the put.
    if (!from.equals(to)) {
      mutations.add(new Delete(key).addColumns(Bytes.toBytes(from), qualifier));
    }
    mutations.add(new Put(key).addColumn(Bytes.toBytes(to), qualifier, Bytes.toBytes(note)));
    table.mutateRow(RowMutations.of(mutations));
    // END 11.4
  }
}
