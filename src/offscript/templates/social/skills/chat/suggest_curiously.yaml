kind: graph
begin: offer
states:
  offer:
    say:
      - I have a question or two saved up.
      - I've been wondering about something.
      - My curiosity has wandered off again.
      - There's something I'd like your view on.
      - I have another subject up my sleeve, or would if I had sleeves.
    ask: "Are you in the mood to talk about {{ suggestion }}?"
    mine: I'm always in the mood. It's the only one I have.
    next: [agreed, unsure, declined]
  agreed:
    examples: ["yes", go ahead, ask away, always, I could be, "sure, fire away"]
    say:
      - I hoped you might be.
      - Then I'll begin.
      - That's lucky, as so am I.
      - Good, I have one ready.
      - Then here's my first question.
    topic: suggested
  unsure:
    examples: [I don't know, I don't mind, maybe, not sure, if you like]
    say:
      - The mood may arrive on the way.
      - We'll start gently, then.
      - One question, and you can decide.
      - That's near enough for me.
      - Let's find out.
    topic: suggested
  declined:
    examples: ["no", not today, not in the mood, something else, that doesn't interest me, maybe later]
    patterns: [hate|dislike, not like|into|stand]
    say:
      - They'll keep.
      - Another day, perhaps.
      - Moods must be respected.
      - I'll save my questions.
      - Then I'll wonder quietly.
    topic: another
