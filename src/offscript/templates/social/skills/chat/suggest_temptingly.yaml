kind: graph
begin: offer
states:
  offer:
    ask: "Can I tempt you with a chat about {{ suggestion }}?"
    next: [agreed, declined]
  agreed:
    examples: ["yes", you can, go on then, I'm tempted, all right, sounds fun]
    say: That was easier than I'd feared.
    topic: suggested
  declined:
    examples: ["no", not a chance, not tempted, what else have you got, I'll pass, anything but that]
    say: A person of firm views. I respect that.
    topic: another
