mistakes:
  - belief: Numbers as text sort as numbers
    edits:
      - {method: ofLong, with: return Bytes.toBytes(Long.toString(number));}
      - {method: toLong, with: return Long.parseLong(Bytes.toString(key));}
    says: Text sorts character by character
  - belief: Bytes.toBytes keeps the order of longs
    edits:
      - {method: ofLong, with: return Bytes.toBytes(number);}
      - {method: toLong, with: return Bytes.toLong(key);}
    says: HBase compares bytes without sign
  - belief: Flipping the sign bit works for doubles too
    edits:
      - {replace: "bits < 0 ? bits ^ Long.MAX_VALUE : bits", with: bits}
    says: the bits of negative doubles sort in reverse
  - belief: A double fits in a long of millionths
    edits:
      - {method: ofDouble, with: return ofLong(Math.round(number * 1e6));}
      - {method: toDouble, with: return toLong(key) / 1e6;}
    says: Two numbers have one key
alternatives:
  - route: HBase's OrderedBytes
    edits:
      - method: ofLong
        with: |
          var key = new SimplePositionedMutableByteRange(9);
          OrderedBytes.encodeInt64(key, number, Order.ASCENDING);
          return key.getBytes();
      - {method: toLong, with: return OrderedBytes.decodeInt64(new SimplePositionedByteRange(key));}
      - method: ofDouble
        with: |
          var key = new SimplePositionedMutableByteRange(9);
          OrderedBytes.encodeFloat64(key, number, Order.ASCENDING);
          return key.getBytes();
      - {method: toDouble, with: return OrderedBytes.decodeFloat64(new SimplePositionedByteRange(key));}
  - route: A byte for the sign, in front
    edits:
      - {method: ofLong, with: "return Bytes.add(new byte[] {(byte) (number < 0 ? 0 : 1)}, Bytes.toBytes(number));"}
      - {method: toLong, with: "return Bytes.toLong(key, 1);"}
