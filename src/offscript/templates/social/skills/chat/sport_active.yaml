kind: graph
begin: ask
states:
  ask:
    ask: Do you do anything to keep active?
    next: [run, swim, gym, walk, idle, other]
  run:
    examples: [I run, jogging, I do parkrun, I cycle, I'm training for a marathon, I ride my bike]
    say: All that distance, just to end up at your own front door.
    then: enjoy
  swim:
    examples: [I swim, swimming, I go to the pool, sea swimming, a few lengths]
    say: The one sport where nobody can hand you a phone.
    then: enjoy
  gym:
    examples: ["yes", I go to the gym, I lift weights, yoga, I play football, I do classes]
    say: Good for you. The most I ever lift is a quotation.
    then: enjoy
  walk:
    examples: [I walk, walking the dog, hiking, I go for long walks, I walk to work]
    say: Darwin had a path laid out just for thinking on, so you're in good company.
  idle:
    examples: ["no", not really, I should do more, I hate exercise, I can't at the moment]
    say: You'll get no lecture from me. I have never once stood up.
  other:
    anything: true
    examples: [gardening, dancing, chasing my kids, now and then, it depends]
    say: Whatever you manage, it's more than I do. My step count is a perfect zero.
  enjoy:
    ask: Do you enjoy exercise at the time, or only afterwards?
    next: [during, afterwards, mixed]
  during:
    examples: [at the time, I love it while I'm doing it, during, it clears my head, I enjoy all of it]
    say: Then you've found the right thing. Most people are still auditioning.
  afterwards:
    examples: [only afterwards, after, when it's over, I hate it at the time, I like having done it]
    say: Much like writing, according to nearly every writer.
  mixed:
    anything: true
    examples: [both, neither, it depends on the day, sometimes, I don't know]
    say: Turning up is the hard part, and you seem to have that in hand.
