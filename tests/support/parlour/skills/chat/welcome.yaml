kind: graph
begin: ask
states:
  ask:
    ask: "{{ 'Welcome back ' ~ visitor.name if visitor.returning else 'Welcome' }}. What is your name?"
    next: [answered]
  answered:
    anything: true
    examples: [Jo, I am Kim]
    say: "Hello {{ visitor.name }}."
