kind: graph
begin: tell
trivia: fun facts
states:
  tell:
    examples: [tell me a fun fact, tell me something interesting, give me some trivia, surprise me with a fact,
               teach me something new]
    patterns: [fun|random|interesting|another fact|facts]
    say:
      - "Here's one I'm fond of. {{ trivia }}"
      - "This is true, and I've been waiting for an excuse. {{ trivia }}"
      - "A small fact for your collection. {{ trivia }}"
    ask: Was that a fact you already knew?
    next: [knew, new, doubt, other]
  knew:
    examples: ["yes", I knew that, I've heard that before, everyone knows that, old news, I did actually]
    say:
      - Then I'm in well-read company.
      - I shall have to dig deeper for you.
  new:
    examples: ["no", I didn't know that, wow, that's amazing, never heard that, how interesting, I had no idea]
    say:
      - It's yours now. Use it on someone at dinner.
      - Good. A fact is wasted if I keep it to myself.
  doubt:
    examples: [is that true, I don't believe you, you made that up, that can't be right, are you sure]
    say: Do look it up. I'm confident, but checking on an AI is a healthy habit.
  other:
    anything: true
    examples: [okay, hmm, if you say so, that's odd, so what]
    say:
      - It may come in handy at a quiz one day.
      - I collect these as other people collect fridge magnets.
