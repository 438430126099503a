mistakes:
  - belief: setAuths throws for a label that it refuses
    edits:
      - replace: result.hasException()
        with: "false"
    says: setAuths throws nothing
  - belief: An expression applies only to the column that was added before it
    edits:
      - replace: table.put(List.of(name, salary));
        with: table.put(salary.addColumn(Employee.INFO, Employee.ENAME, Bytes.toBytes(employee.ename())));
    says: applies to every cell of its Put
  - belief: "& binds more tightly than |"
    edits:
      - replace: '"%s|(%s&%s)"'
        with: '"%s|%s&%s"'
    says: from left to right
    rule: visibility-has-no-precedence
  - belief: A list of alternatives is the rule
    edits:
      - replace: '"%s|(%s&%s)"'
        with: '"%s|%s|%s"'
    says: and for nothing less
  - belief: A superuser's Delete removes labelled cells
    edits:
      - method: deleteSalary
        with: |
          try (Table table = connection.getTable(tableName)) {
            table.delete(new Delete(Bytes.toBytes(key)).addColumns(Employee.INFO, Employee.SAL));
          }
    says: Delete with no visibility expression
    rule: delete-without-visibility
  - belief: addColumn deletes every version
    edits:
      - replace: .addColumns(
        with: .addColumn(
    says: deletes one version
    rule: delete-newest-version
alternatives:
  - route: The conjunction first, with quoted labels, and a Delete of the whole row's labelled cells
    edits:
      - replace: '"%s|(%s&%s)".formatted(auditLabel, hrLabel, departmentLabel)'
        with: |
          CellVisibility.quote(hrLabel) + " & " + CellVisibility.quote(departmentLabel)
              + " | " + CellVisibility.quote(auditLabel)
      - replace: .addColumns(Employee.INFO, Employee.SAL)
        with: ""
