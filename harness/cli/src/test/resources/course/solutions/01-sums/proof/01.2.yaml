mistakes:
  - belief: Nothing changes
    edits: [{with: "return number;"}]
    says: Multiply by 4
  - belief: It is a square
    edits: [{with: "return number * number;"}]
    says: Multiply by 4
alternatives:
  - route: The library's product
    edits: [{with: "return Math.multiplyExact(number, 4);"}]
