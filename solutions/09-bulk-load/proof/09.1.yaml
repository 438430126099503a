mistakes:
  - belief: N regions need N split points
    edits:
      - replace: int region = 1
        with: int region = 0
    says: needs no split point
  - belief: Arrays.compare orders keys as HBase does
    edits:
      - replace: sorted(Bytes.BYTES_COMPARATOR)
        with: sorted(Arrays::compare)
    says: by unsigned bytes
  - belief: Equal steps between the first and the last key give equal regions
    edits:
      - replace: return points.toArray(byte[][]::new);
        with: return Arrays.copyOfRange(Bytes.split(sorted.getFirst(), sorted.getLast(), regions - 1), 1, regions);
    says: Take the points from the sample
  - belief: A set of arrays holds no key twice
    edits:
      - replace: new TreeSet<byte[]>(Bytes.BYTES_COMPARATOR)
        with: new LinkedHashSet<byte[]>()
    says: equal bytes are different keys
    rule: byte-array-hash-key
  - belief: A sample with repeated split points gives no split at all
    edits:
      - replace: return points.toArray(byte[][]::new);
        with: "return points.size() < regions - 1 ? new byte[0][] : points.toArray(byte[][]::new);"
    says: is kept once
alternatives:
  - route: Repeats taken out first, then a whole step
    edits:
      - with: |
          var distinct = new TreeSet<byte[]>(Arrays::compareUnsigned);
          distinct.addAll(sample);
          List<byte[]> keys = new ArrayList<>(distinct);
          int step = Math.max(1, keys.size() / regions);
          return IntStream.range(1, Math.min(regions, keys.size())).mapToObj(i -> keys.get(i * step)).toArray(byte[][]::new);
