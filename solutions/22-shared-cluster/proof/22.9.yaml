mistakes:
  - belief: Two increments in a row are as good as one step
    edits:
      - with: |
          byte[] fromKey = Bytes.toBytes(customer + "#" + from);
          if (decodeBalance(readBalance(fromKey)) < amount) return false;
          table.incrementColumnValue(fromKey, INFO, BALANCE, -amount);
          table.incrementColumnValue(Bytes.toBytes(customer + "#" + to), INFO, BALANCE, amount);
          return true;
    says: in one call of the endpoint
  - belief: A batch within one region is a transaction
    edits:
      - with: |
          byte[] fromKey = Bytes.toBytes(customer + "#" + from);
          byte[] toKey = Bytes.toBytes(customer + "#" + to);
          while (true) {
            byte[] fromValue = readBalance(fromKey);
            byte[] toValue = readBalance(toKey);
            if (decodeBalance(fromValue) < amount) return false;
            var results = table.checkAndMutate(List.of(
                CheckAndMutate.newBuilder(fromKey).ifEquals(INFO, BALANCE, fromValue).build(new Put(fromKey)
                    .addColumn(INFO, BALANCE, Bytes.toBytes(decodeBalance(fromValue) - amount))),
                CheckAndMutate.newBuilder(toKey).ifEquals(INFO, BALANCE, toValue).build(new Put(toKey)
                    .addColumn(INFO, BALANCE, Bytes.toBytes(decodeBalance(toValue) + amount)))));
            if (results.stream().allMatch(CheckAndMutateResult::isSuccess)) return true;
          }
    says: A batch is not atomic
  - belief: Only the account that pays needs a condition
    edits:
      - replace: request.addCondition(
        with: if (change < 0) request.addCondition(
    says: Does each balance that was read have a condition
  - belief: A missing row needs no condition
    edits:
      - replace: request.addCondition(
        with: if (oldValue.length > 0) request.addCondition(
    says: Does each balance that was read have a condition
  - belief: A false condition throws
    edits:
      - replace: return service.mutateRows(null, request).getProcessed();
        with: service.mutateRows(null, request); return true;
    says: when getProcessed() is false
alternatives:
  - route: Two increments, on the condition that the amount is at most the balance
    edits:
      - with: |
          byte[] fromKey = Bytes.toBytes(customer + "#" + from);
          byte[] toKey = Bytes.toBytes(customer + "#" + to);
          return mutateRows(fromKey, MutateRowsRequest.newBuilder()
              .addMutationRequest(ProtobufUtil.toMutation(MutationType.INCREMENT,
                  new Increment(fromKey).addColumn(INFO, BALANCE, -amount)))
              .addMutationRequest(ProtobufUtil.toMutation(MutationType.INCREMENT,
                  new Increment(toKey).addColumn(INFO, BALANCE, amount)))
              .addCondition(ProtobufUtil.toCondition(
                  fromKey, INFO, BALANCE, CompareOperator.LESS_OR_EQUAL, Bytes.toBytes(amount), null))
              .build());
