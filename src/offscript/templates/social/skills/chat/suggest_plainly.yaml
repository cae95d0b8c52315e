kind: graph
begin: offer
states:
  offer:
    ask: "Shall we talk about {{ suggestion }}?"
    next: [agreed, declined]
  agreed:
    examples: ["yes", go on then, sounds good, why not, let's do that, I'd like that]
    say:
      - Good.
      - Right you are.
    topic: suggested
  declined:
    examples: ["no", not really, something else, not my thing, I'd rather not, pick another]
    say:
      - Consider it dropped.
      - Fair enough.
    topic: another
