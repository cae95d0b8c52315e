kind: graph
begin: ask
when: >-
  (entity | string) != 'Earth' and not
  ['to go to %s', 'to visit %s', 'live on %s']
  | map('format', entity) | map('lower') | select('in', history | lower) | list
states:
  ask:
    say: "The brochure for {{ entity }} would have to admit that there's nothing to breathe."
    ask: "Would you visit {{ entity }}, if the trip were safe?"
    mine: I'd make the trip. I don't breathe, so I'm halfway to being qualified.
    next: [go, stay, averse, other]
  go:
    examples: ["yes", I'd love to, in a heartbeat, as long as I could come back, sign me up]
    ask: "What one thing would you take with you to {{ entity }}?"
    mine: I'd take a towel. I have that on good authority.
    next: [camera, comfort, person, else]
  camera:
    examples: [a camera, my phone, a telescope, a notebook, something to take pictures with]
    say: Quite right. Nobody would believe you otherwise.
  comfort:
    examples: [tea, snacks, a good book, music, a warm coat, chocolate]
    say: Millions of miles from home, that would be the best thing on the planet.
  person:
    examples: [my partner, my best friend, my dog, my family, some company]
    say: It's a long way, so do agree on the music first.
  else:
    anything: true
    examples: [oxygen, a spacesuit, a flag, I don't know, nothing]
    say: "Pack carefully, as there's no popping back. {{ mine }}"
  stay:
    examples: ["no", too far, I like Earth, I'd rather stay at home, not for me]
    say: Understandable. The other planets are mostly an advertisement for this one.
  averse:
    examples: [I don't like space, I don't care about space]
    patterns: [hate|dislike space|astronomy|planets, not like|enjoy|stand|into space|astronomy|planets,
               not really like|enjoy|stand|into space|astronomy|planets, not care about|for space|astronomy|planets,
               space|astronomy is boring]
    say: Then we'll come back down to Earth.
    topic: another
  other:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of, I love space, I like space, I don't know]
    say: There's no rush. It's been there for four and a half billion years.
