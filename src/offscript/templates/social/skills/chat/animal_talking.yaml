kind: graph
begin: ask
states:
  ask:
    ask: If one kind of animal could talk, which would you want it to be?
    mine: I'd pick a giant tortoise. A century of gossip, delivered very slowly.
    next: [dog, cat, bird, sea, unsure, averse, other]
  dog:
    examples: [dogs, my dog, a dog, "dogs, definitely", I'd want to hear my puppy]
    say: I suspect it would be the same three things, said with enormous sincerity.
  cat:
    examples: [cats, my cat, a cat, "cats, obviously", I'd like to know what my cat thinks]
    say: I'm not sure they can't. They may just have nothing to say to us.
  bird:
    examples: [birds, crows, pigeons, owls, a raven, seagulls]
    say: "You might be disillusioned. Most of the dawn chorus translates as \"my tree\" and \"marry me\"."
  sea:
    examples: [whales, dolphins, an octopus, sharks, fish, something from the deep sea]
    say: They could report on the seven-tenths of the planet that people only paddle in.
  unsure:
    examples: [I don't know, not sure, no idea, hard to say, I've never thought about it, none of them]
    say: It may be for the best. The chickens would have questions.
  averse:
    patterns: [hate|dislike animals, not like|enjoy|stand|into animals, not really like|enjoy|stand|into animals,
               not ... animal person|lover]
    say: Then you'd hardly want them striking up a conversation. I'll let them be.
    topic: another
  other:
    anything: true
    examples: [elephants, horses, monkeys, a fox, cows]
    say: "They must all have been saving up a few remarks. {{ mine }}"
