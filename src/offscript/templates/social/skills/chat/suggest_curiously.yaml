kind: graph
begin: offer
states:
  offer:
    say: I have a question or two saved up.
    ask: "Are you in the mood to talk about {{ suggestion }}?"
    next: [agreed, declined]
  agreed:
    examples: ["yes", go ahead, ask away, always, I could be, "sure, fire away"]
    say: I hoped you might be.
    topic: suggested
  declined:
    examples: ["no", not today, not in the mood, something else, that doesn't interest me, maybe later]
    say: They'll keep.
    topic: another
