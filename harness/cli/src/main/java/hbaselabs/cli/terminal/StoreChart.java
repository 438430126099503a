package hbaselabs.cli.terminal;

import hbaselabs.testkit.internal.explanation.TableLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Draws each store of a table as a read merges it: the MemStore, then the files, newest first. */
final class StoreChart {
  private static final int LABEL_WIDTH = 12;
  private static final int NUMBER_WIDTH = 13;
  private static final int MAX_NAME_WIDTH = 20;

  private final TableLayout table;
  private final int barWidth;
  private final long maxBytes;
  private final boolean hasReads;

  private StoreChart(TableLayout table, int width) {
    this.table = table;
    barWidth = width - LABEL_WIDTH - 2 * NUMBER_WIDTH;
    List<TableLayout.File> files =
        table.stores().stream().flatMap(store -> store.files().stream()).toList();
    maxBytes =
        Stream.concat(
                files.stream().map(TableLayout.File::bytes),
                table.stores().stream().map(TableLayout.Store::memStoreBytes))
            .reduce(1L, Math::max);
    hasReads = files.stream().anyMatch(file -> file.blocksRead() > 0);
  }

  static List<String> draw(TableLayout table, int width) {
    return new StoreChart(table, width).drawLines();
  }

  private List<String> drawLines() {
    List<String> lines = new ArrayList<>();
    lines.add(
        Style.FAINT.applyTo(
            "At the test's end, '%s' has %s on disk"
                .formatted(
                    Columns.truncate(table.name(), MAX_NAME_WIDTH),
                    Columns.formatCount(table.bytesOnDisk(), "byte"))));
    table.stores().forEach(store -> lines.addAll(drawStore(store)));
    int omittedCount = table.storeCount() - table.stores().size();
    if (omittedCount > 0) {
      lines.add(Style.FAINT.applyTo("… " + Columns.formatCount(omittedCount, "more store")));
    }
    return lines;
  }

  private List<String> drawStore(TableLayout.Store store) {
    String title =
        "┌ region %s, family %s"
            .formatted(
                store.startKey().isEmpty() ? "(start)" : Columns.truncate(store.startKey(), 16),
                Columns.truncate(store.family(), 14));
    List<String> rows = new ArrayList<>();
    rows.add(drawRow("MemStore", "▓", Style.CYAN, store.memStoreBytes(), ""));
    for (int index = 0; index < store.files().size(); index++) {
      TableLayout.File file = store.files().get(index);
      boolean touched = file.blocksRead() > 0;
      rows.add(
          drawRow(
              "file " + (store.fileCount() - index),
              touched ? "█" : "░",
              touched ? Style.YELLOW : Style.FAINT,
              file.bytes(),
              touched ? Columns.formatNumber(file.blocksRead()) : "untouched"));
    }
    int omittedCount = store.fileCount() - store.files().size();
    if (omittedCount > 0) {
      rows.add(Style.FAINT.applyTo("… " + Columns.formatCount(omittedCount, "older file")));
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        Style.FAINT.applyTo(
            Columns.padRight(title, LABEL_WIDTH + barWidth)
                + formatColumns("bytes", "blocks read")));
    for (int index = 0; index < rows.size(); index++) {
      lines.add(Style.FAINT.applyTo(index == rows.size() - 1 ? "└ " : "├ ") + rows.get(index));
    }
    return lines;
  }

  /** Even one byte is visible. */
  private String drawRow(String label, String symbol, Style style, long bytes, String blocks) {
    int length =
        bytes <= 0 ? 0 : Math.clamp(Math.round((double) bytes / maxBytes * barWidth), 1, barWidth);
    return (Columns.padRight(label, LABEL_WIDTH - 2)
            + Columns.padRight(style.applyTo(symbol.repeat(length)), barWidth)
            + formatColumns(Columns.formatNumber(bytes), blocks))
        .stripTrailing();
  }

  private String formatColumns(String bytes, String blocks) {
    return Columns.padLeft(bytes, NUMBER_WIDTH)
        + (hasReads ? Columns.padLeft(blocks, NUMBER_WIDTH) : "");
  }
}
