kind: graph
begin: ask
states:
  ask:
    ask: "Which kind of music do you like?"
    next: [answered]
  answered:
    anything: true
    examples: [jazz, mostly rock, I like classical music]
    say: "Good music."
