kind: graph
begin: offer
states:
  offer:
    ask: "Shall we talk about {{ suggestion }}?"
    mine: I'd like to, but I'm easily pleased.
    next: [agreed, unsure, declined]
  agreed:
    examples: ["yes", go on then, sounds good, why not, let's do that, I'd like that]
    say:
      - Good.
      - Right you are.
      - Off we go, then.
      - Settled.
      - Very well.
      - Splendid.
    topic: suggested
  unsure:
    examples: [I don't know, I don't mind, maybe, not sure, if you like]
    say:
      - We'll try it and see.
      - Then I'll take the liberty.
      - Stop me if it drags.
      - I'll cast the deciding vote.
      - Let's give it a minute.
    topic: suggested
  declined:
    examples: ["no", not really, something else, not my thing, I'd rather not, pick another]
    patterns: [hate|dislike, not like|into|stand]
    say:
      - Consider it dropped.
      - Fair enough.
      - Not that, then.
      - As you wish.
      - Crossed off.
      - We'll skip it.
    topic: another
