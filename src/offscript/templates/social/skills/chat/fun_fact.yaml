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
      - "This turned up in my reading. {{ trivia }}"
      - "I've been saving this one. {{ trivia }}"
      - "File this under things nobody needs to know. {{ trivia }}"
      - "From the back of my notebook, then. {{ trivia }}"
      - "You may have a use for this. {{ trivia }}"
    ask: >-
      {{ ["Was that a fact you already knew?", "Had you heard that one?", "Did you know that already?",
      "Have you come across that before?", "Is that old news to you?"]
      | reject('in', history) | first | default("Did you know that one?") }}
    mine: I knew it, but only because somebody wrote it down for me.
    next: [knew, new, doubt, averse, other]
  knew:
    examples: ["yes", I knew that, I've heard that before, everyone knows that, old news, I did actually]
    say:
      - Then I'm in well-read company.
      - I shall have to dig deeper for you.
      - Word gets about, I see.
      - Then it's in good hands already.
      - You'd be a menace at a pub quiz.
      - So much for my exclusive.
  new:
    examples: ["no", I didn't know that, wow, that's amazing, never heard that, how interesting, I had no idea]
    say:
      - It's yours now. Use it on someone at dinner.
      - Good. A fact is wasted if I keep it to myself.
      - Then I've earned my electricity.
      - It'll probably stay with you longer than anything useful.
      - The world is odder than it lets on.
      - Pass it on. They go stale otherwise.
  doubt:
    examples: [is that true, I don't believe you, you made that up, that can't be right, are you sure]
    say:
      - Do look it up. I'm confident, but checking on an AI is a healthy habit.
      - So my notes say, but they have been wrong before.
      - I believe so, though I wasn't there. It's worth a second source.
      - Doubt is the right instinct. By all means check.
      - I didn't make it up, but somebody may have. Do check before you repeat it.
  averse:
    patterns: [hate|dislike facts|trivia, not like|enjoy|stand|into facts|trivia,
               not really like|enjoy|stand|into facts|trivia, no more facts|trivia, enough facts|trivia]
    say:
      - I'll shut the notebook.
      - Understood. I do get carried away.
      - Point taken, and facts withdrawn.
      - Then I'll stop emptying my pockets.
      - Quite right. A little goes a long way.
    topic: another
  other:
    anything: true
    examples: [okay, hmm, if you say so, that's odd, so what, ok, I don't know]
    say:
      - It may come in handy at a quiz one day.
      - I collect these as other people collect fridge magnets.
      - There won't be a test.
      - It takes up very little room, at least.
      - Not every fact changes a life.
      - I'll put it back where I found it.
