mistakes:
  - belief: A throttle on the user is enough
    edits:
      - replace: user, table, ThrottleType
        with: user, ThrottleType
    says: names only a user or only a table
  - belief: REQUEST_NUMBER counts writes
    edits:
      - replace: ThrottleType.WRITE_NUMBER
        with: ThrottleType.REQUEST_NUMBER
    says: also counts reads
  - belief: The library passes a refusal on at once
    edits:
      - replace: noRetries.setInt(HConstants.HBASE_CLIENT_RETRIES_NUMBER, 0);
        with: ""
    says: The client library retries such a request
    rule: throttled-call-repeated
  - belief: put throws the RpcThrottlingException itself
    edits:
      - replace: |
          } catch (RetriesExhaustedException e) {
            if (e.getCause() instanceof RpcThrottlingException refusal) {
              return new Progress(writtenCount, Duration.ofMillis(refusal.getWaitInterval()));
            }
            throw e;
        with: |
          } catch (RpcThrottlingException e) {
            return new Progress(writtenCount, Duration.ofMillis(e.getWaitInterval()));
    says: threw another exception around it
    rule: refusal-is-wrapped
  - belief: The caller's Configuration is a copy
    edits:
      - replace: new Configuration(configuration)
        with: configuration
    says: Change a copy
  - belief: The wait is in seconds
    edits:
      - replace: Duration.ofMillis
        with: Duration.ofSeconds
    says: in milliseconds
alternatives:
  - route: The asynchronous client, with one attempt for each put
    edits:
      - method: writeUntilThrottled
        with: |
          int writtenCount = 0;
          try (AsyncConnection connection =
              ConnectionFactory.createAsyncConnection(configuration, user).join()) {
            var table = connection.getTableBuilder(tableName).setMaxAttempts(1).build();
            for (Put put : puts) {
              table.put(put).join();
              writtenCount++;
            }
            return new Progress(writtenCount, Duration.ZERO);
          } catch (java.util.concurrent.CompletionException e) {
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
              if (cause instanceof RpcThrottlingException refusal) {
                return new Progress(writtenCount, Duration.ofMillis(refusal.getWaitInterval()));
              }
            }
            throw new IOException(e);
          }
  - route: Batches, which are halved when they are refused
    edits:
      - replace: |
          for (Put put : puts) {
            table.put(put);
            writtenCount++;
          }
        with: |
          int size = 16;
          while (writtenCount < puts.size()) {
            List<Put> batch = puts.subList(writtenCount, Math.min(puts.size(), writtenCount + size));
            try {
              table.put(batch);
              writtenCount += batch.size();
            } catch (RetriesExhaustedWithDetailsException e) {
              if (!(e.getCause(0) instanceof RpcThrottlingException refusal)) throw e;
              if (size == 1) return new Progress(writtenCount, Duration.ofMillis(refusal.getWaitInterval()));
              size /= 2;
            }
          }
