kind: graph
begin: ask
states:
  ask:
    ask: "Which film is your favourite?"
    next: [answered]
  answered:
    anything: true
    examples: [Jaws, an old western, anything with spies]
    say: "Good film{{ ', ' ~ mention if mention }}."
