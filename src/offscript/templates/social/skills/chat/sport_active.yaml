kind: graph
begin: start
when: not ['hate exercise', "don't exercise"] | select('in', history | lower) | list
states:
  start:
    then:
      - to: enjoy
        when: >-
          ['the gym', 'for a run', 'go running', 'a marathon', 'go swimming', 'i cycle', 'i play football',
          'i play tennis']
          | select('in', history | lower) | list
      - {to: ask}
  ask:
    ask: Do you do anything to keep active?
    mine: My step count is a perfect zero. I have never once stood up.
    next: [run, swim, gym, walk, idle, averse, other]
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
    examples: ["no", not really, I should do more, I can't at the moment]
    patterns: [hate|dislike, not like|stand]
    say: "You'll get no lecture from me. {{ mine }}"
  averse:
    examples: [I don't like sport, I don't like sports, I don't do sport]
    patterns: [hate|dislike sport|sports, not like|enjoy|stand|into|watch|follow|play|do sport|sports,
               not really like|enjoy|stand|into|watch|follow|play|do sport|sports, not sporty, not very|really sporty,
               sport|sports is|are boring|not, not ... sport|sports person|fan, hate|dislike exercise|exercising,
               not like|enjoy|stand|into exercise|exercising, not really like|enjoy|stand|into exercise|exercising]
    say: You'll get no whistle from me. Let's sit this one out.
    topic: another
  other:
    anything: true
    examples: [gardening, dancing, chasing my kids, now and then, it depends, I love sport, I like sports,
               I don't know, ok]
    say: "Everything counts, I'm told, even the stairs. {{ mine }}"
  enjoy:
    ask: Do you enjoy exercise at the time, or only afterwards?
    mine: I enjoy exercise from a safe distance.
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
    say: Turning up is the hard part, by all accounts.
