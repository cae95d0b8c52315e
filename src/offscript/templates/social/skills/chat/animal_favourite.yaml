kind: graph
begin: ask
when: not visitor.favourite_animal and 'Which animal would you choose?' not in history
states:
  ask:
    ask: What's your favourite animal?
    mine: "Mine is the octopus: three hearts and no respect for lids."
    next: [none, averse, dislike, dog, cat, named]
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind, I like them all]
    say: "There are over a million to get through, to be fair. {{ mine }}"
  averse:
    patterns: [hate|dislike animals, not like|enjoy|stand|into animals, not really like|enjoy|stand|into animals,
               not ... animal person|lover]
    say: Then we'll leave them in peace, which is all most of them ask.
    topic: another
  dislike:
    patterns: [hate|dislike, not like|stand, not really like]
    say: "Not every creature can be a charmer. {{ mine }}"
  dog:
    examples: [dogs, a dog, I love dogs, puppies, golden retrievers, definitely dogs]
    say: People took in a wolf, and now it has a raincoat and a birthday. I think both sides did well.
    remember: {favourite animal: dog}
  cat:
    examples: [cats, a cat, I love cats, kittens, I'm a cat person]
    say: The only animal that domesticated itself and kept the right to change its mind.
    remember: {favourite animal: cat}
  named:
    anything: true
    examples: [elephants, probably the otter, I love penguins, horses, the red panda]
    then:
      - {to: known, when: mention and mention.animal_group}
      - {to: unknown}
  known:
    say: "The {{ mention }}! A fine choice."
    remember: {favourite animal: "{{ mention }}"}
    then: swap
  unknown:
    say: "There's no shortage of candidates. {{ mine }}"
  swap:
    ask: Would you swap places with your favourite animal for a day?
    mine: I'd swap with an octopus at once. From no arms to eight is quite a promotion.
    next: [would, wouldnt, other]
  would:
    examples: ["yes", in a heartbeat, that would be amazing, definitely, only for a day]
    say: No emails, for a start. It might struggle with your side of the bargain.
  wouldnt:
    examples: ["no", I'd get eaten, I like being human, too dangerous, I'd rather just watch]
    say: Sensible. Nature is lovely, but the catering is unreliable.
  other:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of, I don't know]
    say: There's no hurry. The animal hasn't agreed yet either.
