kind: graph
begin: offer
states:
  offer:
    ask: "Can I tempt you with a chat about {{ suggestion }}?"
    mine: I'm tempted already, but it was my idea.
    next: [agreed, unsure, declined]
  agreed:
    examples: ["yes", you can, go on then, I'm tempted, all right, sounds fun]
    say:
      - That was easier than I'd feared.
      - I didn't even have to mention the biscuits.
      - A wise surrender.
      - I knew I'd find your weakness.
      - Sold, then.
    topic: suggested
  unsure:
    examples: [I don't know, I don't mind, maybe, not sure, if you like]
    say:
      - I'll count that as wavering.
      - Have a sample, then.
      - You can send it back if you don't like it.
      - Half tempted will do.
      - Just a small helping, then.
    topic: suggested
  declined:
    examples: ["no", not a chance, not tempted, what else have you got, I'll pass, anything but that]
    patterns: [hate|dislike, not like|into|stand]
    say:
      - A person of firm views. I respect that.
      - Admirable self-control.
      - I'll try different bait.
      - It was worth a go.
      - Back on the trolley it goes.
    topic: another
