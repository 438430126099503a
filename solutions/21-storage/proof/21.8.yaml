mistakes:
  - belief: A fixed length suits every name
    edits:
      - replace: "\"DelimitedKeyPrefix\""
        with: "\"KeyPrefix\""
      - replace: DELIMITER_KEY, delimiter
        with: "\"hbase.regionserver.region.split_restriction.prefix_length\", \"4\""
    says: only their delimiter ends them
  - belief: The delimiter alone turns the restriction on
    edits:
      - replace: .setValue(TYPE_KEY, "DelimitedKeyPrefix")
        with: ""
    says: ignores a restriction
  - belief: A table that never splits is a solution
    edits:
      - replace: .setValue(TYPE_KEY, "DelimitedKeyPrefix")
        with: .setSplitEnabled(false)
    says: stays on one server
alternatives:
  - route: The older split policy
    edits:
      - replace: .setValue(TYPE_KEY, "DelimitedKeyPrefix")
        with: .setRegionSplitPolicyClassName("org.apache.hadoop.hbase.regionserver.DelimitedKeyPrefixRegionSplitPolicy")
      - replace: DELIMITER_KEY, delimiter
        with: "\"DelimitedKeyPrefixRegionSplitPolicy.delimiter\", delimiter"
