mistakes:
  - belief: One call records both
    edits:
      - with: return visits.add();
    says: Call add twice
  - belief: The counter adds two
    edits:
      - file: VisitCounter.java
        replace: increment(1)
        with: increment(2)
    says: Call add twice
alternatives:
  - route: A read after both
    edits:
      - with: visits.add(); visits.add(); return visits.read();
