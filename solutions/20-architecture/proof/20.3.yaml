mistakes:
  - belief: The location cache learns of a move by itself
    edits:
      - replace: attempt > 1
        with: "false"
    says: stays as it is until it is reloaded
  - belief: A lookup in hbase:meta is free
    edits:
      - replace: attempt > 1
        with: "true"
    says: read hbase:meta 30 times
    rule: meta-read-for-each-call
  - belief: A stale location always names a live server
    edits:
      - replace: catch (IOException e)
        with: catch (NotServingRegionException e)
    says: when the server cannot be reached
  - belief: A server has only one region of a table
    edits:
      - replace: .filter(metrics -> Bytes.equals(metrics.getRegionName(), regionName))
        with: .sorted(Comparator.comparing(RegionMetrics::getNameAsString))
    says: pick by the region's name
  - belief: Asking every server is as good as knowing the location
    edits:
      - replace: admin.getRegionMetrics(location.getServerName(), table).stream()
        with: |
          admin.getClusterMetrics().getLiveServerMetrics().keySet().stream()
              .flatMap(server -> org.apache.commons.lang3.function.Failable.get(() -> admin.getRegionMetrics(server, table)).stream())
    says: come from the master
  - belief: A region always comes back
    edits:
      - replace: attempt == MAX_ATTEMPTS
        with: attempt < 0
    says: give up after at most 10 attempts
alternatives:
  - route: A location of its own, and the whole cache cleared when that is stale
    edits:
      - replace: private static final int MAX_ATTEMPTS = 3;
        with: private final List<HRegionLocation> known = new ArrayList<>();
      - with: |
          try (Admin admin = connection.getAdmin()) {
            for (HRegionLocation location : known) {
              if (location.getRegion().containsRow(row)) {
                try {
                  return requestMetrics(admin, location);
                } catch (IOException stale) {
                  break;
                }
              }
            }
            try (RegionLocator locator = connection.getRegionLocator(table)) {
              locator.clearRegionLocationCache();
              HRegionLocation fresh = locator.getRegionLocation(row);
              known.addFirst(fresh);
              return requestMetrics(admin, fresh);
            }
          }
