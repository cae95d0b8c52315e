kind: graph
begin: ask
when: "(entity | string) != 'Earth'"
states:
  ask:
    say: "The brochure for {{ entity }} would have to admit that there's nothing to breathe."
    ask: "Would you visit {{ entity }}, if the trip were safe?"
    next: [go, stay, other]
  go:
    examples: ["yes", I'd love to, in a heartbeat, as long as I could come back, sign me up]
    ask: "What one thing would you take with you to {{ entity }}?"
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
    say: I'd take a towel. I have that on good authority.
  stay:
    examples: ["no", too far, I like Earth, I'd rather stay at home, not for me]
    say: Understandable. The other planets are mostly an advertisement for this one.
  other:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of]
    say: There's no rush. It's been there for four and a half billion years.
