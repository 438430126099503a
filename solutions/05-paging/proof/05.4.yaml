mistakes:
  - belief: Whole rows are as cheap to skip as keys
    edits:
      - replace: .setFilter(new FilterList(new FirstKeyOnlyFilter(), new KeyOnlyFilter()))
        with: ""
    says: their keys are enough
  - belief: The page that is asked for always exists
    edits:
      - replace: "start.isPresent() ? new Pager(table).page(start.get(), pageSize) : List.of()"
        with: new Pager(table).page(start.get(), pageSize)
    says: A page past the end is not an error
  - belief: No start key means no rows
    edits:
      - replace: "start.isPresent() ? new Pager(table).page(start.get(), pageSize) : List.of()"
        with: new Pager(table).page(start.orElse(null), pageSize)
    says: it is not the first or the last page
  - belief: Page N follows N pages
    edits:
      - replace: (Math.max(number, 1) - 1L)
        with: (long) Math.max(number, 1)
    says: Pages count from 1
  - belief: An int holds any offset
    edits:
      - replace: "- 1L"
        with: "- 1"
    says: overflows an int
  - belief: Iterating over the pages is how to reach page N
    edits:
      - replace: Optional<byte[]> start = findKeyAt(offset);
        with: |
          Optional<byte[]> start = Optional.of(new byte[0]);
          for (int page = 1; page < number && start.isPresent(); page++) {
            start = new NextStart(table).after(start.get(), pageSize);
          }
    says: their keys are enough
alternatives:
  - route: KeyOnlyFilter alone
    edits:
      - replace: new FilterList(new FirstKeyOnlyFilter(), new KeyOnlyFilter())
        with: new KeyOnlyFilter()
  - route: PageFilter to end the skipping, as in the classic tutorials
    edits:
      - with: |
          int pageSize = size < 3 || size > 15 ? 5 : size;
          long skip = (Math.max(number, 1) - 1L) * pageSize;
          Scan keys = new Scan().setFilter(new FilterList(new KeyOnlyFilter(), new PageFilter(skip + 1)));
          try (ResultScanner scanner = table.getScanner(keys)) {
            for (Result key : scanner) {
              if (skip-- == 0) return new Pager(table).page(key.getRow(), pageSize);
            }
          }
          return List.of();
  - route: "Key-only scan to the page's end, then one batch of Gets"
    edits:
      - replace: |2
              int pageSize = size < SMALLEST_SIZE || size > LARGEST_SIZE ? DEFAULT_SIZE : size;
              long offset = (Math.max(number, 1) - 1L) * pageSize;
              Optional<byte[]> start = findKeyAt(offset);
              return start.isPresent() ? new Pager(table).page(start.get(), pageSize) : List.of();
              // END 05.4
            }

            // BEGIN 05.4 helper
            /**
             * Returns the key of the row at the zero-based {@code index}, or empty if there is no such row.
             */
            private Optional<byte[]> findKeyAt(long index) throws IOException {
              // HBase has no OFFSET. The earlier rows must be counted, but their keys are enough for that.
              Scan scan =
                  new Scan()
                      .setFilter(new FilterList(new FirstKeyOnlyFilter(), new KeyOnlyFilter()))
                      .setLimit(Math.clamp(index + 1, 1, Integer.MAX_VALUE));
              try (ResultScanner keys = table.getScanner(scan)) {
                long currentIndex = 0;
                for (Result key : keys) {
                  if (currentIndex++ == index) {
                    return Optional.of(key.getRow());
                  }
                }
              }
              return Optional.empty();
            }
            // END 05.4
          }
        with: |2
              int rows = size < SMALLEST_SIZE || size > LARGEST_SIZE ? DEFAULT_SIZE : size;
              long skip = (Math.max(number, 1) - 1L) * rows;
              Scan scan = new Scan().setFilter(new FilterList(new FirstKeyOnlyFilter(), new KeyOnlyFilter()))
                  .setLimit((int) Math.min(skip + rows, Integer.MAX_VALUE));
              try (ResultScanner keys = table.getScanner(scan)) {
                List<Get> gets = StreamSupport.stream(keys.spliterator(), false).skip(skip).map(key -> new Get(key.getRow())).toList();
                return List.of(table.get(gets));
              }
            }
          }
