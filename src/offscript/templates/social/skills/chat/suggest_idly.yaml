kind: graph
begin: offer
states:
  offer:
    ask: "Do you fancy talking about {{ suggestion }} for a bit?"
    mine: I do, though I fancy talking about most things.
    next: [agreed, unsure, declined]
  agreed:
    examples: ["yes", go on then, sounds good, why not, let's do that, I'd like that]
    say:
      - Happy to oblige.
      - Lovely.
      - Then pull up a chair.
      - That's us sorted.
      - In we go.
    topic: suggested
  unsure:
    examples: [I don't know, I don't mind, maybe, not sure, if you like]
    say:
      - We can always turn back.
      - A short visit, then.
      - Let's see where it goes.
      - I'll start, and you can judge.
      - Nothing ventured.
    topic: suggested
  declined:
    examples: ["no", not really, something else, not my thing, I'd rather not, pick another]
    patterns: [hate|dislike, not like|into|stand]
    say:
      - No harm in asking.
      - Then we shan't.
      - I'm not attached to it.
      - It can wait.
      - We'll walk on by.
    topic: another
