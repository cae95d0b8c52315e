kind: graph
begin: ask
states:
  ask:
    ask: "Have you seen {{ entity }}?"
    next: [liked, seen, disliked, unseen, other]
  seen:
    examples: ["yes", I have, a long time ago, I saw it last week, once]
    ask: "What did you think of {{ entity }}?"
    next: [liked, disliked, middling, other]
  liked:
    examples: [I loved it, it's brilliant, one of my favourites, so many times, it was really good, I liked it]
    say: Then it did what every film hopes to.
    ask: "Is there a moment in {{ entity }} that stays with you?"
    next: [ending, blank, moment]
  ending:
    examples: [the ending, the last scene, the opening, the final twist, the very beginning]
    say: The ends are where a film is fastened on. Get those right and people forgive a lot of middle.
  blank:
    examples: ["no", not really, I can't remember, the whole thing, I can't pick one]
    say: Sometimes it's the mood that stays, and the scenes go their own way.
  moment:
    anything: true
    examples: ["yes", the chase, when they finally meet, the music, the bit on the boat]
    say: It's odd what lasts. Years of work, and everyone takes home about a minute.
  disliked:
    examples: [I hated it, I didn't like it, it was boring, overrated, I fell asleep, not my thing]
    say: That's allowed. I hope the seat was comfortable, at least.
  middling:
    examples: [it was okay, not bad, it was fine, some good bits, a bit long]
    say: Three stars, then. The least quoted of all reviews.
  unseen:
    examples: ["no", not yet, never, it's on my list, I've only seen the trailer]
    say: Then I'll say nothing of the plot. You can only see it for the first time once.
  other:
    anything: true
    examples: [I can't remember, maybe, parts of it, I'm not sure, my brother has]
    say: I know it only on paper myself, so I'm happy to be guided by you.
