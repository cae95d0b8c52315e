kind: graph
begin: ask
trivia: thoughts
states:
  ask:
    ask: "Thought: {{ trivia }} Do you agree?"
    next: [answered]
  answered:
    anything: true
    examples: ["yes", "no"]
    say: "Told."
