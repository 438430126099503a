mistakes:
  - belief: The defaults keep a store at one file
    edits:
      - method: tuneForReads
        with: return family;
    says: The default is three
  - belief: The maximum number of files starts a compaction
    edits:
      - replace: .setConfiguration(MIN_FILES_KEY, "6")
        with: .setConfiguration("hbase.hstore.compaction.max", "6")
    says: Each compaction rewrites old data too
  - belief: With no compaction, nothing is lost
    edits:
      - replace: "\"6\""
        with: "\"1000\""
    says: at most 8
  - belief: A size can have a unit
    edits:
      - replace: .setConfiguration(MIN_FILES_KEY, "6")
        with: .setConfiguration("hbase.hstore.compaction.min.size", "64KB")
    says: a number with no unit
alternatives:
  - route: The ratio keeps large files out of compactions
    edits:
      - replace: .setConfiguration(MIN_FILES_KEY, "6")
        with: .setConfiguration("hbase.hstore.compaction.min.size", "1")
  - route: The key's old name, and a limit on a compaction's size
    edits:
      - replace: .setConfiguration(MIN_FILES_KEY, "2")
        with: .setValue("hbase.hstore.compactionThreshold", "2")
      - replace: .setConfiguration(MIN_FILES_KEY, "6")
        with: .setConfiguration("hbase.hstore.compaction.max.size", "400000")
