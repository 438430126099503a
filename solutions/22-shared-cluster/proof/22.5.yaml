mistakes:
  - belief: NO_WRITES refuses only new data
    edits:
      - replace: NO_INSERTS
        with: NO_WRITES
    says: Only one violation policy allows deletes
  - belief: A space quota belongs on the namespace
    edits:
      - replace: limitTableSpace(table,
        with: limitNamespaceSpace(table.getNamespaceAsString(),
    says: would also stop the namespace's other tables
  - belief: A batch throws the SpaceLimitingException itself
    edits:
      - method: tryWrite
        with: |
          try {
            table.put(puts);
            return true;
          } catch (SpaceLimitingException e) {
            return false;
          }
    says: threw another exception around it
    rule: refusal-is-wrapped
  - belief: Every failed batch is a full table
    edits:
      - replace: e.getCauses().stream().allMatch(SpaceLimitingException.class::isInstance)
        with: "true"
    says: A failed call must reach the caller
    rule: hidden-exception
alternatives:
  - route: Table.batch
    edits:
      - replace: table.put(puts);
        with: table.batch(puts, new Object[puts.size()]);
      - replace: "} catch (RetriesExhaustedWithDetailsException e) {"
        with: |
          } catch (InterruptedException e) {
            throw new InterruptedIOException();
          } catch (RetriesExhaustedWithDetailsException e) {
