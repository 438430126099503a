mistakes:
  - belief: The block size is in KiB
    edits:
      - replace: 8 * 1024
        with: "8"
    says: It is a number of bytes
    rule: storage-size-out-of-range
  - belief: The default block size suits point reads
    edits:
      - replace: 8 * 1024
        with: HConstants.DEFAULT_BLOCKSIZE
    says: reads its whole block
  - belief: The smallest block is best for point reads
    edits:
      - replace: 8 * 1024
        with: "1024"
    says: an entry in the index
  - belief: The largest block is best for scans
    edits:
      - replace: 256 * 1024
        with: 16 * 1024 * 1024
    says: reads its whole block
alternatives:
  - route: The smallest usual sizes
    edits:
      - replace: 8 * 1024
        with: "4096"
      - replace: 256 * 1024
        with: "131072"
  - route: The largest usual sizes
    edits:
      - replace: 8 * 1024
        with: "16384"
      - replace: 256 * 1024
        with: 1 << 20
