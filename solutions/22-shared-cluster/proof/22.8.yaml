mistakes:
  - belief: The endpoint aggregates only the first column of a family
    edits:
      - replace: .addColumn(Route.INFO, Route.COUNT)
        with: .addFamily(Route.INFO)
    says: the family has other columns
  - belief: The sum of no rows is 0
    edits:
      - replace: routeCount == 0
        with: "false"
    says: return null
  - belief: An airport's code is a prefix of its keys only
    edits:
      - replace: origin + "#"
        with: origin
    says: the origin and the separator
  - belief: Setting a coprocessor twice is harmless
    edits:
      - replace: "!descriptor.hasCoprocessor(className)"
        with: "true"
    says: cannot have a coprocessor twice
  - belief: AggregationClient shares the application's Connection
    edits:
      - replace: new AggregationClient(connection)
        with: new AggregationClient(connection.getConfiguration())
    says: Another constructor takes yours
  - belief: Adding in the client is as good
    edits:
      - method: summarize
        with: |
          var flights = new LongSummaryStatistics();
          Scan scan = new Scan().setStartStopRowForPrefixScan(Bytes.toBytes(origin + "#"))
              .addColumn(Route.INFO, Route.COUNT);
          try (Table table = connection.getTable(tableName); ResultScanner scanner = table.getScanner(scan)) {
            for (Result row : scanner) flights.accept(Bytes.toLong(row.value()));
          }
          return new Summary(flights.getCount(), flights.getSum(), Math.max(0, flights.getMax()));
    says: return one number, and no row
alternatives:
  - route: The methods that take a Table, with a filter on the prefix
    edits:
      - method: summarize
        with: |
          Scan scan = new Scan().setFilter(new PrefixFilter(Bytes.toBytes(origin + "#")))
              .addColumn(Route.INFO, Route.COUNT);
          var client = new AggregationClient();
          try (Table table = connection.getTable(tableName)) {
            Long sum = client.sum(table, new LongColumnInterpreter(), scan);
            Long max = client.max(table, new LongColumnInterpreter(), scan);
            return new Summary(client.rowCount(table, new LongColumnInterpreter(), scan),
                sum == null ? 0 : sum, max == null ? 0 : max);
          } catch (Throwable e) {
            throw new IOException(e);
          }
