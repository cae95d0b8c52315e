kind: graph
begin: ask
trivia: fun facts
states:
  ask:
    ask: "Fact: {{ trivia }} Did you know?"
    next: [answered]
    patterns: [fun fact]
  answered:
    anything: true
    examples: ["yes", "no"]
    say: "Told."
