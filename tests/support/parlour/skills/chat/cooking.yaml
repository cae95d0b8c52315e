kind: graph
begin: ask
states:
  ask:
    ask: "Which food do you cook?"
    next: [answered]
  answered:
    anything: true
    examples: [soup, mostly pasta, I like making curry]
    say: "Good food."
