kind: graph
begin: ask
when: >-
  entity | lower not in ['dog', 'cat', visitor.pet | lower] and not
  ['my %s', 'saw a %s', 'saw an %s', 'seen a %s', 'seen an %s', 'saw %ss', 'saw some %s']
  | map('format', entity) | map('lower') | select('in', history | lower) | list
states:
  ask:
    ask: "Have you ever seen a real {{ entity | lower }}?"
    mine: I've met them only in print, where they keep beautifully still.
    next: [seen, zoo, own, never, other]
  seen:
    examples: ["yes", in the wild, "once, on holiday", lots of times, I saw one up close]
    ask: "Did the {{ entity | lower }} take any notice of you?"
    mine: No animal has ever noticed me, unless a cat has sat on the keyboard.
    next: [noticed, ignored, unsure]
  noticed:
    examples: ["yes", it looked right at me, it came over, it ran away, it stared at me]
    say: Then somewhere there's an animal with a story about you.
  ignored:
    examples: ["no", it ignored me, it was asleep, not at all, it was too busy eating]
    say: Being ignored by an animal is a kind of compliment. You passed as scenery.
  unsure:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of, I can't remember, I don't know, ok]
    say: Animals do keep their opinions to themselves.
  zoo:
    examples: [at the zoo, in an aquarium, at a safari park, on a farm, only in captivity]
    say: That counts. I often wonder who they think the exhibit is.
  own:
    examples: [I have one, I live with one, every day at home, we used to have one, mine is right here]
    say: Then you're the expert, and I'm merely well read.
  never:
    examples: ["no", never, only on TV, I'd love to, only in pictures]
    say: "Then there's always David Attenborough. {{ mine }}"
  other:
    anything: true
    examples: [I think so, maybe, not sure, from a long way off, I hope I never do, I don't know, ok]
    say: "They're under no obligation to be seen, I suppose. {{ mine }}"
