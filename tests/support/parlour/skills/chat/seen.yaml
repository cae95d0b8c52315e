kind: graph
begin: ask
when: entity.director
states:
  ask:
    ask: "Have you seen {{ entity }}, by {{ entity.director }}?"
    next: [answered]
  answered:
    anything: true
    examples: ["yes", "no"]
    say: "Seen."
