package hbaselabs.atomic;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Table;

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
    throw new NotDoneYet("11.4");
  }
}
