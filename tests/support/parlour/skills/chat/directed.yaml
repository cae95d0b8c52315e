kind: graph
begin: ask
states:
  ask:
    ask: "Do you like how {{ entity }} made {{ entity.reverse.director }}?"
    next: [answered]
  answered:
    anything: true
    examples: ["yes", "no"]
    say: "Directed."
