mistakes:
  - belief: A put has reached the peer when it returns
    edits:
      - with: return compare(table, family);
    says: Replication is asynchronous
  - belief: Rows with equal keys are equal
    edits:
      - replace: "|| !haveEqualCells(expected.rawCells(), actual.rawCells())"
        with: ""
    says: a row or a column that the other lacks
  - belief: The target cannot have rows after the source's last
    edits:
      - replace: "for (; actual != null; actual = targetRows.next()) { keys.add(actual.getRow()); }"
        with: ""
    says: also after the other's last row
  - belief: Every family is replicated
    edits:
      - replace: .addFamily(family)
        with: ""
    says: only the given family
  - belief: A loop until the deadline runs at least once
    edits:
      - with: |
          long deadline = System.nanoTime() + timeout.toNanos();
          List<byte[]> keys = List.of();
          while (deadline - System.nanoTime() > 0) {
            keys = compare(table, family);
            if (keys.isEmpty()) break;
          }
          return keys;
    says: even if the timeout has passed
alternatives:
  - route: Both tables in sorted maps, and Result.compareResults
    edits:
      - with: |
          var deadline = java.time.Instant.now().plus(timeout);
          while (true) {
            List<TreeMap<byte[], Result>> sides = new ArrayList<>();
            TreeSet<byte[]> keys = new TreeSet<>(Bytes.BYTES_COMPARATOR);
            for (Connection connection : List.of(target, source)) {
              TreeMap<byte[], Result> rows = new TreeMap<>(Bytes.BYTES_COMPARATOR);
              try (Table open = connection.getTable(table); ResultScanner scanner = open.getScanner(family)) {
                for (Result row : scanner) rows.put(row.getRow(), row);
              }
              sides.add(rows);
              keys.addAll(rows.keySet());
            }
            keys.removeIf(key -> {
              try {
                Result.compareResults(sides.get(0).get(key), sides.get(1).get(key));
                return true;
              } catch (Exception different) {
                return false;
              }
            });
            if (keys.isEmpty() || !java.time.Instant.now().isBefore(deadline)) return new ArrayList<>(keys);
            Thread.sleep(100);
          }
