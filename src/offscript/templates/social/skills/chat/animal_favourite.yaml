kind: graph
begin: ask
when: not visitor.favourite_animal
states:
  ask:
    ask: What's your favourite animal?
    next: [none, dog, cat, named]
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind, I like them all]
    say: >-
      There are over a million to get through, to be fair. Mine is the octopus: three hearts and no respect for
      lids.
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
    say: "Noted. Mine is the octopus: three hearts and no respect for lids."
  swap:
    ask: Would you swap places with your favourite animal for a day?
    next: [would, wouldnt, other]
  would:
    examples: ["yes", in a heartbeat, that would be amazing, definitely, only for a day]
    say: No emails, for a start. It might struggle with your side of the bargain.
  wouldnt:
    examples: ["no", I'd get eaten, I like being human, too dangerous, I'd rather just watch]
    say: Sensible. Nature is lovely, but the catering is unreliable.
  other:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of]
    say: Take your time. It hasn't agreed yet either.
