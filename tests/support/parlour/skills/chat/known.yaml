kind: graph
begin: ask
states:
  ask:
    ask: "Do you know {{ entity }}?"
    next: [answered]
  answered:
    anything: true
    examples: ["yes", "no"]
    say: "Known."
