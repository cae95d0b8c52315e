kind: graph
begin: ask
states:
  ask:
    say: >-
      {% if entity.place_of_birth and (entity.place_of_birth | first | string) not in history %}The story of {{ entity }}
      begins in {{ entity.place_of_birth | first }}.{% else %}There's always more to a person than gets written
      down.{% endif %}
    ask: "If you could put one question to {{ entity }}, what would it be?"
    mine: I'd ask what everyone gets wrong about them. Nobody has ever had a short answer to that.
    next: [how, regret, none, other]
  how:
    examples: [how did you do it, where did the ideas come from, what inspired you, what's your secret,
               why did you do it]
    say: I'd want to hear that too. People are often the last to know how they came to do things.
  regret:
    examples: [do you have any regrets, were you happy, was it worth it, what would you change,
               what are you proudest of]
    say: That's the one that would get the long pause.
  none:
    examples: [I don't know, nothing, I'd be too nervous, I can't think of one, I wouldn't want to]
    say: The right question usually turns up on the way home.
  other:
    anything: true
    examples: [what was your childhood like, can I have an autograph, what do you think of the world today,
               any advice, what's your favourite song]
    say: "One question is a cruel ration. {{ mine }}"
