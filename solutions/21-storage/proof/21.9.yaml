mistakes:
  - belief: Each column needs a family
    edits:
      - replace: .setColumnFamily(ColumnFamilyDescriptorBuilder.of(METADATA_FAMILY))
        with: .setColumnFamilies(Stream.of(OWNER, TITLE, CAMERA, LICENSE).map(ColumnFamilyDescriptorBuilder::of).toList())
      - replace: METADATA_FAMILY, OWNER,
        with: OWNER, OWNER,
      - replace: METADATA_FAMILY, TITLE,
        with: TITLE, TITLE,
      - replace: METADATA_FAMILY, CAMERA,
        with: CAMERA, CAMERA,
      - replace: METADATA_FAMILY, LICENSE,
        with: LICENSE, LICENSE,
      - replace: new Scan().addFamily(METADATA_FAMILY)
        with: new Scan().addFamily(OWNER).addFamily(TITLE).addFamily(CAMERA).addFamily(LICENSE)
      - replace: METADATA_FAMILY, qualifier
        with: qualifier, qualifier
    says: Each family is a store
  - belief: A family of their own keeps images out of compactions
    edits:
      - replace: .setMobEnabled(true)
        with: ""
    says: A compaction copies every value
  - belief: A MOB family keeps every value outside its store files
    edits:
      - replace: .setMobThreshold(MOB_THRESHOLD_BYTES)
        with: ""
    says: longer than the threshold
  - belief: A scan reads only the cells that are taken from its results
    edits:
      - replace: new Scan().addFamily(METADATA_FAMILY)
        with: new Scan()
    says: unless it names some
alternatives:
  - route: One MOB family, and a scan that names its columns
    edits:
      - replace: IMAGE_FAMILY = Bytes.toBytes("i")
        with: IMAGE_FAMILY = METADATA_FAMILY
      - replace: .setColumnFamily(ColumnFamilyDescriptorBuilder.of(METADATA_FAMILY))
        with: ""
      - replace: new Scan().addFamily(METADATA_FAMILY)
        with: new Scan().addColumn(METADATA_FAMILY, OWNER).addColumn(METADATA_FAMILY, TITLE).addColumn(METADATA_FAMILY, CAMERA).addColumn(METADATA_FAMILY, LICENSE)
